"""Figures: each function takes result tables and returns a Matplotlib figure."""
