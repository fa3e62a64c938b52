"""The notation of hold'em players, for hands of two cards."""
