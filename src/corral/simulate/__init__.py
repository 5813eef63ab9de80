"""The leaping simulator."""
