"""Rows from users' files, and results back out."""
