"""Tools for a process: taking turns with others, and collecting garbage less often."""

import atexit
import contextlib
import fcntl
import gc
import os
from collections.abc import Iterator
from pathlib import Path


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Wait for a folder, which is made if need be. Where it cannot be locked, just go ahead."""
    with contextlib.ExitStack() as held:
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            held.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


def collect_rarely() -> None:
    """Imports and builds make a million objects that stay. Never call it in a user's process."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)  # or leaving would search them all once more
