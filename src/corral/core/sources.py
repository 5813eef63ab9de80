"""Digests of source code, which decide when compiled code and results are stale."""

import ast
import functools
import hashlib
import inspect
from collections.abc import Iterable, Iterator
from pathlib import Path

PACKAGE = Path(__file__).parent


def source_of(definition: type) -> Path:
    return Path(inspect.getfile(definition))


def digest(files: Iterable[Path], skip: Iterable[Path] = ()) -> str:
    """Hash `files` and all that they import from this package or from beside them.

    Imports of the files in `skip` are not followed.
    """
    seen, skipped, pending = set(), set(skip), list(files)
    while pending:
        file = pending.pop()
        if file not in seen and file not in skipped:
            seen.add(file)
            pending.extend(_read(file)[1])
    return hashlib.sha256(b"".join(sorted(_read(file)[0] for file in seen))).hexdigest()[:16]


def _read(file: Path) -> tuple[bytes, list[Path]]:
    return _parse(file, file.read_bytes())


@functools.cache
def _parse(file: Path, source: bytes) -> tuple[bytes, list[Path]]:
    imported = [
        (PACKAGE.parent if name.startswith("corral.") else file.parent).joinpath(*name.split("."))
        for name in _imported_names(ast.parse(source))
    ]
    files = [path.with_suffix(".py") for path in imported]
    if PACKAGE not in file.parents:  # in this package, __init__.py files only list names
        files += [path / "__init__.py" for path in imported]
    return hashlib.sha256(source).digest(), [path for path in files if path.is_file()]


def _imported_names(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
