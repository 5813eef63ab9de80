"""Turning the columns of a labelled table into classes and feature vectors."""

import itertools
import re
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from corral.core.errors import UserError
from corral.core.limits import MAX_CELLS, MAX_CLASSES, MAX_FEATURES
from corral.core.protocols import Floats, Integers
from corral.data.headers import parse
from corral.data.sanity_checks import gives_away
from corral.data.sheets import Sheet

MISSING = "", "?", "NA", "N/A", "#N/A", "<NA>", "NaN", "null"  # in any letter case
DECORATED_NUMBER = re.compile(r"[^\w]*\d[\d.,'\s]*([eE][-+]?\d+)?[^\w]*")  # 1,5 or $12 or 40%
WITH_A_UNIT = re.compile(r"([^\d+-]*)([-+]?\d+(?:[.,]\d+)?)(\D*)")
MANY_VALUES = 20  # more than a column of codes such as A11 or 3rd is likely to have
REMEDY = "list the column under categorical or ignore"

SizeCheck = Callable[[int, int, int], None]  # of the rows, the classes and the fewest features


class Labelled(NamedTuple):
    features: Floats
    classes: Integers
    notes: list[str]  # what was filled or dropped
    names: list[str]  # of the classes


@dataclass(frozen=True)
class Encoding:
    """The role of each column, by its name in the sheet, and how to read its cells."""

    label: str
    ignore: Collection[str]
    categorical: Collection[str]
    case: str | None
    missing: Collection[str]
    drop_incomplete: bool
    refuse_row_numbers: bool = False  # in place of a note

    def gaps(self, sheet: Sheet, name: str) -> Any:
        """Mark the rows whose cell in a column is missing."""
        spellings, cells = {each.casefold() for each in ("", *self.missing)}, sheet.cells(name)
        found = {cell for cell in set(cells) if cell.casefold() in spellings}
        return np.fromiter(map(found.__contains__, cells), bool, len(cells))

    def codes(self, sheet: Sheet, name: str) -> Integers:
        """Number each row's category, in sorted order. If all are numbers, 1 and 1.0 are one.

        Missing cells are a category of their own.
        """
        cells, gaps = sheet.cells(name), self.gaps(sheet, name)
        for row in np.flatnonzero(gaps):
            cells[row] = cells[gaps.argmax()]
        cells = sheet.labels(name, self.case, cells)
        values = {cell: parse(cell, sheet.decimal) for cell in set(cells)}
        numeric = np.isfinite(list(values.values())).all()
        keys = {
            cell: (value, "", "") if numeric else (0, cell.casefold(), cell)
            for cell, value in values.items()
        }
        numbers = {key: number for number, key in enumerate(sorted(set(keys.values())))}
        return np.array([numbers[keys[cell]] for cell in cells])

    def encode(self, sheet: Sheet, check_size: SizeCheck | None = None) -> Labelled:
        """Return a sheet's features and classes.

        `check_size` may refuse the table before the slow work on its features.
        """
        names, notes = self._feature_names(sheet), []
        unusable = {"no label": [self.label]}
        if self.drop_incomplete:
            unusable["a missing feature"] = names
        for cause, columns in unusable.items():
            kept = np.ones(len(sheet.lines), bool)
            for name in columns:
                kept &= ~self.gaps(sheet, name)
            if not kept.any():
                raise UserError(f"{sheet.file}: every row has {cause}")
            if not kept.all():
                notes.append(f"dropped {(~kept).sum():,} of {len(kept):,} rows, which have {cause}")
                sheet = replace(
                    sheet, columns=[each[kept] for each in sheet.columns], lines=sheet.lines[kept]
                )
        classes = self._classes(sheet)
        if classes.max() >= max(MANY_VALUES, len(classes) / 4):
            notes.append(f"{self.label!r} has {classes.max() + 1:,} classes, with few rows each")
        if check_size:
            check_size(len(classes), int(classes.max()) + 1, len(names) + 1)
        cells, first = sheet.cells(self.label), np.unique(classes, return_index=True)[1]
        features = self._features(sheet, names, classes, notes)
        return Labelled(features, classes, notes, [cells[row] for row in first])

    def _feature_names(self, sheet: Sheet) -> list[str]:
        names = []
        for place, name in enumerate(sheet.names):
            if name == self.label or name in self.ignore:
                continue
            if name:
                names.append(name)
            elif sheet.columns[place].any():
                remedy = "name it, or list '' under ignore if it only numbers the rows"
                raise UserError(f"{sheet.file}: column {place + 1} has no name; {remedy}")
        return names

    def _classes(self, sheet: Sheet) -> Integers:
        codes = self.codes(sheet, self.label)
        count, limit = int(codes.max()) + 1, min(MAX_CLASSES, MAX_CELLS // len(codes))
        if count < 2:
            problem = f"every row has the same {self.label!r}; a bandit needs two classes"
            raise UserError(f"{sheet.file}: {problem}")
        if count > limit:
            problem = f"{self.label!r} has {count:,} classes, above the limit of {limit:,}"
            raise UserError(f"{sheet.file}: {problem}")
        return codes

    def _notes_on_leaks(self, sheet: Sheet, name: str, values: Any, classes: Integers) -> list[str]:
        """Point out a column that gives the label away, or refuse it if it numbers the rows.

        An identifier does so in a file that was once sorted by label.
        """
        if len(values) <= MANY_VALUES:
            return []
        reveals_label = gives_away(values, classes)
        is_whole = values.dtype.kind == "f" and (np.nan_to_num(values) % 1 == 0).all()
        if not (is_whole and len(np.unique(values)) >= 0.95 * len(values)):
            note = f"{name!r} all but decides the label; ignore it if it leaks that"
            return [note] if reveals_label else []
        steps, consecutive = np.diff(values), (np.diff(np.sort(values)) == 1).all()
        problem = f"{name!r} seems to number the rows, which can give the label away"
        if (consecutive or reveals_label) and self.refuse_row_numbers:
            raise UserError(f"{sheet.file}: {problem}; list it under ignore (or --ignore)")
        is_ordered = consecutive or reveals_label or (steps > 0).all() or (steps < 0).all()
        return [f"{problem}, so you may want to ignore it"] if is_ordered else []

    def _features(
        self, sheet: Sheet, names: list[str], classes: Integers, notes: list[str]
    ) -> Floats:
        """Build the matrix of features, and add to `notes` what the user should know of them.

        Numbers are standardised and text is one-hot. Each row has a constant, and unit norm.
        """
        from sklearn import preprocessing  # slow to import

        rows = len(sheet.lines)
        columns: list[Any] = []
        ends, limit = [1], min(MAX_FEATURES, MAX_CELLS // rows)
        for name in names:
            gaps = self.gaps(sheet, name)
            numeric = name not in self.categorical and is_numeric(sheet, name, gaps)
            if numeric:
                values = sheet.numbers(name, gaps, f"; mend it, or {REMEDY}")[:, None]
                notes += self._notes_on_leaks(sheet, name, values[:, 0], classes)
                values /= np.nanmax(np.abs(values)) or 1  # so that squares cannot overflow
                columns.append(np.nan_to_num(preprocessing.StandardScaler().fit_transform(values)))
            else:
                columns.append(self.codes(sheet, name))
                if columns[-1].max() < rows / 4:  # a value of its own teaches nothing of other rows
                    notes += self._notes_on_leaks(sheet, name, columns[-1], classes)
            ends.append(ends[-1] + (1 if numeric else columns[-1].max() + 1))
            if ends[-1] > limit:
                problem = f"the features pass the limit of {limit:,}; list identifiers under ignore"
                raise UserError(f"{sheet.file}: with the column {name!r}, {problem}")
            if gaps.any():
                filler = "its mean" if numeric else "a category of their own"
                notes.append(f"filled {gaps.sum():,} missing cells of {name!r} with {filler}")
            if ends[-1] - ends[-2] > max(MANY_VALUES, rows / 2):
                notes.append(f"most rows have their own {name!r}, so you may want to ignore it")
        features = np.ones((rows, ends[-1]))
        for first, last in itertools.pairwise(ends):
            if (column := columns.pop(0)).ndim == 1:
                column = preprocessing.OneHotEncoder(sparse_output=False).fit_transform(
                    column[:, None]
                )
            features[:, first:last] = column
        return np.asarray(preprocessing.normalize(features, copy=False))


def is_numeric(sheet: Sheet, name: str, gaps: Any) -> bool:
    """Say whether a column holds numbers or text. Refuse a mixture, as a guess would be silent."""
    cells = sheet.cells(name)
    present = list(itertools.compress(cells, ~gaps))
    numbers = list(filter(DECORATED_NUMBER.fullmatch, present))
    if 2 * len(numbers) > len(present):
        return True
    if numbers:
        problem = f"is a number, in a column that is mostly text; {REMEDY}"
        raise sheet.fault(cells.index(numbers[0]), name, f"{numbers[0]!r} {problem}")
    found = [each for each in map(WITH_A_UNIT.fullmatch, set(present)) if each]
    units = Counter((each[1], each[3]) for each in found)
    measured = len(found) > MANY_VALUES or sum(not each[2].isdecimal() for each in found) > 1
    spaced = any(" " in "".join(unit) or not unit[0] for unit in units)
    if measured and spaced and len(units) <= 3 and len(found) > 0.9 * len(set(present)):
        problem = f"is a number with a unit; remove the unit, or {REMEDY}"
        raise sheet.fault(cells.index(present[0]), name, f"{present[0]!r} {problem}")
    return False
