"""Digests that are the same under every supported Python, on any processor and in any folder.

They go into tracked files. The digests of `sources` name caches, and may differ between machines.
"""

import ast
import functools
import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pydantic

from corral.core import sources

LENGTH = 12


def value_digest(*values: object) -> str:
    """Return a digest of some settings, such as the keys of a study."""
    return sources.name_of(_plain(values))[:LENGTH]


def data_digest(files: Iterable[Path]) -> str:
    """Return a digest of the contents of some files."""
    return value_digest(sorted({hashlib.sha256(file.read_bytes()).hexdigest() for file in files}))


def code_digest(files: Iterable[Path]) -> str:
    """Return a digest of some files' code, without comments, docstrings or error messages."""
    return value_digest(sorted({_file_digest(sources.text_of(file)) for file in files}))


def _plain(value: Any) -> Any:
    if isinstance(value, pydantic.BaseModel):
        fields = type(value).model_fields
        # A key at its default is left out, so that a new key does not rename what is stored.
        given = {
            key: getattr(value, key)
            for key, field in fields.items()
            if field.is_required()
            or getattr(value, key) != field.get_default(call_default_factory=True)
        }
        return _plain(given | (value.model_extra or {}))
    if isinstance(value, Mapping):
        return [[str(key), _plain(each)] for key, each in value.items()]
    if isinstance(value, np.ndarray | np.generic):
        return _plain(value.tolist())
    if isinstance(value, list | tuple | range):
        return list(map(_plain, value))
    if isinstance(value, float):
        return f"{value:.12g}"  # processors may differ in the last bits of a power
    if isinstance(value, Path):
        return value.name
    return value.__name__ if isinstance(value, type) else repr(value)


@functools.cache
def _file_digest(text: bytes) -> str:
    return hashlib.sha256(_dump(sources.tree_of(text)).encode()).hexdigest()


def _dump(node: object) -> str:
    """Dump a syntax tree without its empty parts, in which the versions of Python differ."""
    if isinstance(node, list):
        return f"[{','.join(map(_dump, node))}]"
    if isinstance(node, ast.Constant):
        return ascii(node.value)
    if isinstance(node, ast.JoinedStr):
        parts = [each for each in node.values if getattr(each, "value", None) != ""]
        return f"f{_dump(parts)}"
    if isinstance(node, ast.AST):
        fields = [(name, each) for name, each in ast.iter_fields(node) if each not in (None, [])]
        written = ",".join(f"{name}={_dump(each)}" for name, each in fields)
        return f"{type(node).__name__}({written})"
    return ascii(node)
