"""Hands, decks and showdowns."""
