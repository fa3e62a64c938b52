"""Puts together the hands, boards and ranges that the shell has cut into words."""
