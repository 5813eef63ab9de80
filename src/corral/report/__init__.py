"""Figures of the studies that leap."""
