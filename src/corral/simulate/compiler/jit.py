"""Compile the round loop once for each composition of classes, and cache it on disk."""

import contextlib
import functools
import os
from collections.abc import Callable
from pathlib import Path
from types import FunctionType
from typing import Any, cast

from corral.core import sources
from corral.simulate.compiler.memory import Image, Layout, PlainPython, tag

Entry = Callable[[int, int], None]


def play(game: Any, rounds: int) -> None:
    """Call `game.play(rounds)`: compiled if all of its parts allow that, or else interpreted."""
    if os.environ.get("NUMBA_DISABLE_JIT", "0") != "0":
        game.play(rounds)
        return
    try:
        image = Image(game)
    except PlainPython:
        game.play(rounds)
        return
    entry = _build(image.layout, frozenset(image.classes))
    try:
        entry(image.address, int(rounds))
    finally:
        image.write_back()


def _entry(address: int, rounds: int) -> None:
    game_at(address).play(rounds)  # type: ignore[name-defined]  # noqa: F821 (see _build)


@functools.cache
def _build(layout: Layout, classes: frozenset[type]) -> Entry:
    import numba

    from corral.simulate.compiler.lowering import object_at

    entry = FunctionType(_entry.__code__, {"__name__": __name__, "game_at": object_at(layout)})
    # Numba names cache files after __qualname__ and watches only the function's own file.
    # A name for each composition and state of the sources keeps stale code from being served.
    with contextlib.suppress(OSError, TypeError, RuntimeError):  # no source, or nowhere to write
        ancestors = {base for cls in classes for base in cls.__mro__[:-1]}
        digest = sources.digest([Path(__file__), *map(sources.source_of, ancestors)])
        entry.__qualname__ = f"play_{tag(layout):x}_{digest}_{numba.config.BOUNDSCHECK}"
        return cast(Entry, numba.njit(entry, cache=True))
    return cast(Entry, numba.njit(entry))
