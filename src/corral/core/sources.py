"""Digests of this package's source code, which decide when compiled code and results are stale."""

import ast
import functools
import hashlib
import inspect
import json
import platform
import sys
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
_AS_IMPORTED = {file: file.read_bytes() for file in PACKAGE.rglob("*.py") if file.is_file()}


def name_of(*values: object) -> str:
    """Hash anything that JSON can hold to a short name, which is the same in every process."""
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:24]


def is_ours(definition: object) -> bool:
    return str(definition.__module__).startswith("corral.")


def is_installed(file: str) -> bool:
    """Return whether a module's file belongs to a library, and not to the user's own work."""
    return bool({"site-packages", "dist-packages"} & set(Path(file).parts))


def source_of(definition: type) -> Path:
    return Path(inspect.getfile(definition))


def in_package(*patterns: str) -> list[Path]:
    """List the package's files that match some patterns.

    A pattern that matches nothing is an error, or a moved file would silently stop counting.
    """
    files = []
    for pattern in patterns:
        if not (matches := sorted(PACKAGE.glob(pattern))):
            raise LookupError(f"no file of the package matches {pattern}")
        files += matches
    return files


def closure(files: Iterable[Path], skip: Iterable[Path] = ()) -> list[Path]:
    """List `files` and all that they import from this package, without entering `skip`."""
    found, skipped, pending = set[Path](), set(skip), list(files)
    while pending:
        if (file := pending.pop()) not in found and file not in skipped:
            found.add(file)
            if file in _AS_IMPORTED:
                pending += _imports(file)
    return sorted(found)


def digest(files: Iterable[Path], skip: Iterable[Path] = (), wording: bool = True) -> str | None:
    """Return a digest of the closure of `files`, and of the libraries' versions.

    Without `wording`, comments, docstrings and the messages of errors play no part. It is None if
    the code that runs is not known: a file lies outside this package, or has been edited since the
    package was imported.
    """
    files = closure(files, skip)
    if not all(file.is_file() and file.read_bytes() == _AS_IMPORTED.get(file) for file in files):
        return None
    texts = (_AS_IMPORTED[file] if wording else _without_wording(file) for file in files)
    return name_of(sorted(hashlib.sha256(text).hexdigest() for text in texts), _versions())


def package_digest() -> str | None:
    """Return a digest of all our code, any of which a user's may call. See `digest` for None."""
    if not all(file.is_file() and file.read_bytes() == text for file, text in _AS_IMPORTED.items()):
        return None
    texts = _AS_IMPORTED.values()
    return name_of(sorted(hashlib.sha256(text).hexdigest() for text in texts), _versions())


@functools.cache
def _versions() -> list[object]:
    libraries = [metadata.version(name) for name in ("numpy", "numba", "llvmlite")]
    return [*libraries, sys.version_info[:2], sys.platform, platform.machine()]


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Walk a tree's statements. It enters no expression, so is much quicker than `ast.walk`."""
    yield node
    for field in "body", "orelse", "finalbody", "handlers", "cases":
        for inner in getattr(node, field, ()):
            yield from _statements(inner)


def text_of(file: Path) -> bytes:
    """Read a source file. One of this package's is as it was imported, since that is what runs."""
    return _AS_IMPORTED.get(file) or file.read_bytes()


@functools.cache
def tree_of(text: bytes) -> ast.Module:
    """Parse source code, and remove its docstrings and error messages."""
    tree = ast.parse(text)
    for node in list(_statements(tree)):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            if ast.get_docstring(node, clean=False) is not None:
                del node.body[0]
        elif isinstance(node, ast.Raise) and isinstance(node.exc, ast.Call):
            node.exc.args = []
    return tree


@functools.cache
def _without_wording(file: Path) -> bytes:
    return ast.dump(tree_of(text_of(file)), annotate_fields=False).encode()


@functools.cache
def _imports(file: Path) -> list[Path]:
    """List the files of this package that a file imports.

    An __init__.py only lists names, so it is left out.
    """
    names = []
    for node in _statements(tree_of(text_of(file))):
        if isinstance(node, ast.ImportFrom) and node.module:
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
        elif isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
    ours = (name.split(".") for name in names if name.startswith("corral."))
    paths = (PACKAGE.parent.joinpath(*parts).with_suffix(".py") for parts in ours)
    return [path for path in paths if path in _AS_IMPORTED]
