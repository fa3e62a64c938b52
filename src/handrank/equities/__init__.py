"""How often each hand wins."""
