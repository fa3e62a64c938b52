"""Weighted sets of hands."""
