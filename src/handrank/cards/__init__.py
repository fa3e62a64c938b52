"""Cards, and how people write them."""
