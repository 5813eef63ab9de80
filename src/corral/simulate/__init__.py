"""The exact and the leaping simulator."""
