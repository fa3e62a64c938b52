"""The sampled method."""
