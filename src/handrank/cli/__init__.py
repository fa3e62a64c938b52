"""The command line: a file for each command, and no rule of poker in any."""
