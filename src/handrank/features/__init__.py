"""What a hand makes of a board. Each word is defined once, as a wire, whoever asks for it."""
