"""From the columns of a labelled table to classes and feature vectors."""

import re
from collections.abc import Collection, Sequence

import numpy as np

from corral.core.errors import UserError
from corral.core.limits import MAX_CELLS, MAX_CLASSES, MAX_FEATURES
from corral.core.protocols import Floats, Integers
from corral.files.sheets import Sheet

DECORATED_NUMBER = re.compile(r"[^\w]*\d[\d.,'\s]*([eE][-+]?\d+)?[^\w]*")  # 1,5 or $12 or 40%


def classes(sheet: Sheet, label: str, case: str | None) -> Integers:
    codes = _codes(sheet, label, case)
    count, limit = int(codes.max()) + 1, min(MAX_CLASSES, MAX_CELLS // len(codes))
    if count < 2:
        problem = f"every row has the same {label!r}; a bandit needs two classes"
        raise UserError(f"{sheet.file}: {problem}")
    if count > limit:
        problem = f"{label!r} has {count:,} classes, above the limit of {limit:,}"
        raise UserError(f"{sheet.file}: {problem}")
    return codes


def features(
    sheet: Sheet, skipped: Collection[str], categorical: Collection[str], case: str | None
) -> Floats:
    """Numbers are standardised and text is one-hot. Each row has a constant, and unit norm."""
    from sklearn import preprocessing  # slow to import

    rows = len(sheet.lines)
    blocks, width, limit = [np.ones((rows, 1))], 1, min(MAX_FEATURES, MAX_CELLS // rows)
    for place, name in enumerate(sheet.names):
        if name in skipped or not (name or any(sheet.cells[place])):
            continue
        if not name:
            problem = "has no name; name it, or list '' under ignore if it only numbers the rows"
            raise UserError(f"{sheet.file}: column {place + 1} {problem}")
        numeric = name not in categorical and _has_numbers(sheet.text(name))
        codes = None if numeric else _codes(sheet, name, case)
        width += 1 if codes is None else int(codes.max()) + 1
        if width > limit:
            problem = f"the features pass the limit of {limit:,}; list identifiers under ignore"
            raise UserError(f"{sheet.file}: with the column {name!r}, {problem}")
        if codes is None:
            advice = "; mend it, or list the column under categorical or ignore"
            values = sheet.numbers(name, advice)[:, None]
            values /= np.abs(values).max() or 1  # so that squares cannot overflow
            blocks.append(preprocessing.StandardScaler().fit_transform(values))
        else:
            encoder = preprocessing.OneHotEncoder(sparse_output=False)
            blocks.append(encoder.fit_transform(codes[:, None]))
    return np.asarray(preprocessing.normalize(np.hstack(blocks), copy=False))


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
