"""Weighted sets of two-card hands."""
