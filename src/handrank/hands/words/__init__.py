"""Hands and showdowns in words."""
