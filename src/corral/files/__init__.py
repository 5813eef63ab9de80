"""Reading and writing CSV tables, and numbers as text."""
