"""Compile the round loop once for each composition of classes, and cache it on disk."""

import contextlib
import functools
import hashlib
import itertools
import os
import secrets
import sys
import warnings
from collections.abc import Callable, Iterator
from importlib import metadata
from pathlib import Path
from types import FunctionType
from typing import Any, cast

from corral.compiler import keeping
from corral.compiler.memory import Image, Layout, PlainPython, tag
from corral.core import progress, sources
from corral.core.processes import locked

Entry = Callable[[int, int], None]

NUMBA_SERIES = "0.68."  # the glue reaches into Numba's internals, and is tested with this one

_BUILT: dict[int, Entry] = {}  # by tag, which a class keeps when its file is read again


class CannotCompile(Exception):
    """Its text is Numba's own report."""


def is_on() -> bool:
    return os.environ.get("NUMBA_DISABLE_JIT", "0") == "0" and _numba_is_known() and _numba_is_on()


def _numba_is_on() -> bool:
    """Ask Numba, which also reads a file of settings. Without that file, spare its slow import."""
    if "numba" not in sys.modules and not Path(".numba_config.yaml").exists():
        return True
    from numba.core import config

    config.reload_config()
    return not config.DISABLE_JIT


@functools.cache
def _numba_is_known() -> bool:
    if not (known := (version := metadata.version("numba")).startswith(NUMBA_SERIES)):
        advice = f"for compiled speed, install numba=={NUMBA_SERIES}*"
        warnings.warn(f"Runs are interpreted under Numba {version}; {advice}", stacklevel=1)
    return known


def _image(game: Any) -> Image | None:
    try:
        return Image(game) if is_on() else None
    except PlainPython:
        return None


def would_compile(game: Any) -> bool:
    return _image(game) is not None


def player(game: Any) -> Callable[[int], None]:
    """`game.play`: compiled if all of its parts allow that, or else interpreted.

    Loading takes longer than a short run, so a game that is played in steps keeps one of these.
    """
    return (load(game) or game).play


def play(game: Any, rounds: int) -> None:
    player(game)(rounds)


class Loaded:
    """A game in compiled form. It does not see what Python later assigns to the game's objects."""

    def __init__(self, image: Image) -> None:
        self.image = image
        if (number := tag(image.layout)) not in _BUILT:
            _BUILT[number] = _build(image.layout, image.classes)
        self._entry = _BUILT[number]
        self._all_ours = all(map(sources.is_ours, image.classes))

    def call(self, argument: int) -> None:
        """As `play`, for our own classes. Python's numbers are stale until `image.write_back`."""
        self._entry(self.image.address, argument)

    def play(self, rounds: int) -> None:
        from corral.compiler.generators import global_generators_lent

        try:
            with contextlib.nullcontext() if self._all_ours else global_generators_lent():
                self._entry(self.image.address, int(rounds))
        finally:
            self.image.write_back()


def load(game: Any) -> Loaded | None:
    """None if the game has to be interpreted."""
    return Loaded(image) if (image := _image(game)) else None


def _entry(address: int, rounds: int) -> None:
    game_at(address).play(rounds)  # noqa: F821 (see _build)


@contextlib.contextmanager
def _checked(folder: Path, name: str) -> Iterator[None]:
    """Delete a kept build unless it has its checksum, and afterwards record that of a new one.

    Numba runs whatever it finds, and damaged machine code can crash or give wrong numbers.
    """
    record = folder / f"{name}.sha256"

    def files() -> list[Path]:
        return sorted(folder.glob(f"*{name}*.nb[ic]"))

    def checksum() -> bytes:
        return hashlib.sha256(b"".join(map(Path.read_bytes, files()))).hexdigest().encode()

    recorded = record.read_bytes() if record.exists() else b""
    if checksum() != recorded:
        for file in files():
            file.unlink()
    yield
    if (now := checksum()) != recorded:
        record.write_bytes(now)


def _build(layout: Layout, classes: set[type]) -> Entry:
    own = sorted(cls.__name__ for cls in classes if not sources.is_ours(cls))
    with progress.doing(f"compiling {' and '.join(own) or 'built-in algorithms'}"):
        import numba

        from corral.compiler.inlining import lend_environments
        from corral.compiler.lowering import object_at

        entry = FunctionType(_entry.__code__, {"__name__": __name__, "game_at": object_at(layout)})
        try:
            built = _kept(entry, layout, classes) or numba.njit((numba.int64, numba.int64))(entry)
        except Exception as error:
            raise CannotCompile(str(error)) from error
        if not built.stats.cache_hits:
            lend_environments(built)
        return cast(Entry, built)


def _kept(entry: FunctionType, layout: Layout, classes: set[type]) -> Any:
    """Load a build from the disk, or make it and keep it there. Return None if neither can be."""
    import numba

    if all(map(sources.is_ours, classes)):
        ancestors = filter(sources.is_ours, {base for cls in classes for base in cls.__mro__})
        digest = sources.digest([Path(__file__), *map(sources.source_of, ancestors)])
        place = numba.config.CACHE_DIR
    elif place := keeping.folder_for(classes):
        digest = sources.package_digest()
        # Numba tells functions of one name apart by a count, which starts alike in each process.
        numba.core.bytecode.FunctionIdentity._unique_ids = itertools.count(secrets.randbits(62))
    else:
        return None
    if not digest:
        return None
    # Numba names cache files after __qualname__ and watches only the function's own file.
    entry.__qualname__ = f"play_{tag(layout):x}_{digest}_{numba.config.BOUNDSCHECK}"
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(place)
    try:
        cached = numba.njit(entry, cache=True)
        folder = Path(cached.stats.cache_path)
        # Of the processes that want a build at once, one makes it and the others load it.
        with (
            locked(folder / "turns" / f"{tag(layout):x}"),
            _checked(folder, entry.__qualname__),
            warnings.catch_warnings(),
        ):
            warnings.filterwarnings("ignore", "Cannot cache")  # as with a large global array
            cached.compile((numba.int64, numba.int64))
    except numba.NumbaError:
        raise
    except Exception:  # a cache may be unwritable; a real fault comes again
        return None
    finally:
        numba.config.CACHE_DIR = usual
    return cached
