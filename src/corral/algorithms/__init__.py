"""The bases and the masters, one to a file."""
