"""Where the builds of users' classes are kept, and under what name.

Numba freezes each global that a class reads, so the name covers those values as well as the code.
"""

import functools
import tempfile
from collections.abc import Collection
from pathlib import Path
from typing import Any

from corral.core.marks import MARKED
from corral.core.processes import store_folder
from corral.core.sources import is_ours
from corral.core.user_digests import Digest, Unknowable, is_self_contained

_lent: list[Path] = []


def temporary_folder() -> Path:
    """Return the folder of the builds that last as long as this process, or as its parent."""
    return _lent[0] if _lent else Path(_own_folder().name)


def use_folder(folder: Path) -> None:
    """Make a worker share the temporary folder of the process that started it."""
    _lent.append(folder)


@functools.cache
def _own_folder() -> "tempfile.TemporaryDirectory[str]":
    return tempfile.TemporaryDirectory(prefix="corral-", ignore_cleanup_errors=True)


def _digest(definition: Any) -> Digest | None:
    try:
        return Digest(definition, for_a_build=True)
    except Unknowable:
        return None


first_digest = functools.cache(_digest)  # of a definition as it was when this process first met it


def folder_for(classes: Collection[type]) -> Path | None:
    """Return the folder for a build with some user's classes, or None if it must not be kept.

    This process compiles each function once. If a global has changed since, a new build would
    still hold the old value, under a name that speaks of the new one.
    """
    own = [cls for cls in classes if not is_ours(cls)]
    for cls in own:
        if not (digest := first_digest(cls)):
            return None
        for each in digest.definitions.keys() & MARKED:
            first, now = first_digest(each), _digest(each)
            if not (first and now and first.text == now.text):
                return None
    return store_folder() / "builds" if any(map(is_self_contained, own)) else temporary_folder()
