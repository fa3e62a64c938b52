"""How a table is understood: where its rows begin, and whose cards its columns hold."""
