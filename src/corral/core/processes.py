"""Locking a folder against other processes, and collecting garbage less often."""

import atexit
import contextlib
import fcntl
import gc
import os
from collections.abc import Iterator
from pathlib import Path


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Lock a folder, making it if need be. Where it cannot be locked, go ahead without a lock."""
    with contextlib.ExitStack() as held:
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(folder, os.O_RDONLY)
            held.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


def collect_rarely() -> None:
    """Make garbage collection rare, since imports and builds make a million lasting objects.

    Never call it in a user's process.
    """
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)  # or else exiting would scan them all once more
