"""A user's labelled CSV file as a contextual bandit."""

import functools
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from pydantic import AfterValidator

from corral.environments.instance import Family, Instance
from corral.environments.labelled import classification, mistakes
from corral.core.errors import UserError
from corral.core.limits import MAX_CELLS, MAX_CLASSES, MAX_FEATURES
from corral.core.protocols import Floats, Integers
from corral.core.schema import Invalid, find_file, unknown
from corral.files.sheets import Sheet, column_key, read_sheet

DECORATED_NUMBER = re.compile(r"[^\w]*\d[\d.,'\s]*([eE][-+]?\d+)?[^\w]*")  # 1,5 or $12 or 40%


class Csv(Family):
    """The rows of the file `path`, whose column `label` holds their classes.

    Other columns are features: numbers are standardised, and text is one-hot. A constant is
    added, and each row is scaled to unit norm.
    """

    path: Annotated[Path, AfterValidator(find_file)]
    label: str
    ignore: tuple[str, ...] = ()
    categorical: tuple[str, ...] = ()  # columns of numbers that are only names
    decimal: Literal[".", ","] = "."
    case: Literal["fold", "keep"] | None = None

    def files(self) -> list[Path]:
        return [self.path]

    def instances(self, horizon: int) -> list[Instance]:
        try:
            return [classification("csv", *_load(self, self.path.stat().st_mtime_ns), horizon)]
        except UserError as error:
            raise Invalid(str(error), "path") from None


@functools.lru_cache(maxsize=2)
def _load(spec: Csv, modified: int) -> tuple[Floats, Floats]:
    sheet = read_sheet(spec.path, [spec.label], spec.decimal)
    for key in "ignore", "categorical":
        for name in getattr(spec, key):
            if column_key(name) not in sheet.names:
                raise Invalid(unknown("column", column_key(name), sheet.names), key)
    label = column_key(spec.label)
    classes = _codes(sheet, label, spec.case)
    count = int(classes.max()) + 1
    if count < 2:
        raise UserError(
            f"{spec.path}: every row has the same {label!r}; a bandit needs two classes"
        )
    if count > MAX_CLASSES or count * len(classes) > MAX_CELLS:
        limit = min(MAX_CLASSES, MAX_CELLS // len(classes))
        raise UserError(
            f"{spec.path}: {label!r} has {count:,} classes, above the limit of {limit:,}"
        )
    return _features(sheet, spec, {label, *map(column_key, spec.ignore)}), mistakes(classes)


def _features(sheet: Sheet, spec: Csv, skipped: set[str]) -> Floats:
    rows = len(sheet.lines)
    blocks, width, limit = [np.ones((rows, 1))], 1, min(MAX_FEATURES, MAX_CELLS // rows)
    for place, name in enumerate(sheet.names):
        if name in skipped or not (name or any(sheet.cells[place])):
            continue
        if not name:
            problem = "has no name; name it, or list '' under ignore if it only numbers the rows"
            raise UserError(f"{spec.path}: column {place + 1} {problem}")
        numeric = name not in map(column_key, spec.categorical) and _has_numbers(sheet.text(name))
        codes = None if numeric else _codes(sheet, name, spec.case)
        width += 1 if codes is None else int(codes.max()) + 1
        if width > limit:
            problem = f"the features pass the limit of {limit:,}; list identifiers under ignore"
            raise UserError(f"{spec.path}: with the column {name!r}, {problem}")
        if codes is None:
            values = sheet.numbers(
                name, "; mend it, or list the column under categorical or ignore"
            )
            values /= np.abs(values).max() or 1  # so that squares cannot overflow
            blocks.append(((values - values.mean()) / (values.std() or 1))[:, None])
        else:
            blocks.append(np.eye(codes.max() + 1)[codes])
    features = np.hstack(blocks)
    return np.asarray(features / np.linalg.norm(features, axis=1, keepdims=True))


def _has_numbers(cells: Sequence[str]) -> bool:
    return any(map(DECORATED_NUMBER.fullmatch, cells))


def _codes(sheet: Sheet, name: str, case: str | None) -> Integers:
    """Each row's category, numbered in sorted order. If all are numbers, 1 and 1.0 are one."""
    cells = sheet.labels(name, case)
    values = {cell: sheet.parse(cell) for cell in set(cells)}
    numeric = np.isfinite(list(values.values())).all()
    keys = {
        cell: (value, "", "") if numeric else (0, cell.casefold(), cell)
        for cell, value in values.items()
    }
    numbers = {key: number for number, key in enumerate(sorted(set(keys.values())))}
    return np.array([numbers[keys[cell]] for cell in cells])
