"""The language of filters and questions, and `chance`, which answers one."""
