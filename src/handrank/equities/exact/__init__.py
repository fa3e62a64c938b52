"""The exact methods, a file for each, and the choice among them."""
