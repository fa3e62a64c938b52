"""What is worked out for each row of a file."""
