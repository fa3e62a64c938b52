"""Pay tables from files."""
