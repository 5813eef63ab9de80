"""Sparing a process of our own most of the garbage collector's searches."""

import atexit
import gc


def collect_rarely() -> None:
    """Imports and builds make a million objects that stay. Never call it in a user's process."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)  # or leaving would search them all once more
