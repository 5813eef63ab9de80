"""What processes share: the folder of the store, and locks. Also collecting garbage less often."""

import atexit
import contextlib
import gc
import os
from collections.abc import Iterator
from pathlib import Path

import platformdirs

LOCK_FILE = ".corral-lock"


def store_folder() -> Path:
    """Return the folder in which `corral run` keeps work for later calls."""
    return Path(os.environ.get("CORRAL_STORE") or platformdirs.user_cache_path("corral") / "runs")


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Lock a folder, making it if need be. Where it cannot be locked, go ahead without a lock."""
    import filelock  # it is slow to import, and most processes lock nothing

    with contextlib.ExitStack() as held:
        with contextlib.suppress(OSError, NotImplementedError):
            folder.mkdir(parents=True, exist_ok=True)
            held.enter_context(filelock.FileLock(folder / LOCK_FILE))
            # It goes while it is still held, and filelock makes a new one for whoever waits.
            held.callback(_remove, folder / LOCK_FILE)
        yield


def _remove(file: Path) -> None:
    with contextlib.suppress(OSError):  # Windows removes no open file
        file.unlink()


def collect_rarely() -> None:
    """Make garbage collection rare, since imports and builds make a million lasting objects.

    Never call it in a user's process.
    """
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)  # or else exiting would scan them all once more
