"""What a hand makes of a board, and the filter language that asks for it."""
