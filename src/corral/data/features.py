"""Turning the columns of a labelled table into classes and feature vectors."""

import itertools
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from corral.core.errors import UserError
from corral.core.limits import MAX_CELLS, MAX_CLASSES, MAX_FEATURES
from corral.core.protocols import Floats, Integers
from corral.data.columns import (
    MANY_VALUES,
    categories,
    gaps_in,
    listed,
    measurements,
    notes_on_gaps,
)
from corral.data.copies import copies_in_table, note_on_copies
from corral.data.sanity_checks import gives_away
from corral.data.sheets import Sheet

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
    one_pass: bool = False  # then a column of row numbers is refused, and copies are left out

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
                kept &= ~gaps_in(sheet, name, self.missing)
            if not kept.any():
                raise UserError(f"{sheet.file}: every row has {cause}")
            if not kept.all():
                notes.append(f"dropped {(~kept).sum():,} of {len(kept):,} rows, which have {cause}")
                sheet = replace(
                    sheet, columns=[each[kept] for each in sheet.columns], lines=sheet.lines[kept]
                )
        classes, class_names = self._classes(sheet)
        if classes.max() >= max(MANY_VALUES, len(classes) / 4):
            notes.append(f"{self.label!r} has {classes.max() + 1:,} classes, with few rows each")
        if check_size:
            check_size(len(classes), int(classes.max()) + 1, len(names) + 1)
        columns = self._columns(sheet, names, classes, notes)
        if self.one_pass and (copied := copies_in_table(columns, classes)).any():
            notes.append(note_on_copies(copied, sheet.lines, sheet.unit))
            columns, classes = [each[~copied] for each in columns], classes[~copied]
        return Labelled(_as_matrix(columns, len(classes)), classes, notes, class_names)

    def _feature_names(self, sheet: Sheet) -> list[str]:
        names = []
        for place, name in enumerate(sheet.names):
            if name == self.label or name in self.ignore:
                continue
            if name:
                names.append(name)
            elif any(sheet.columns[place].tolist()):
                remedy = "name it, or list '' under ignore if it only numbers the rows"
                raise UserError(f"{sheet.file}: column {place + 1} has no name; {remedy}")
        return names

    def _classes(self, sheet: Sheet) -> tuple[Integers, list[str]]:
        codes, names = categories(sheet, self.label, self.case, False)
        count, limit = int(codes.max()) + 1, min(MAX_CLASSES, MAX_CELLS // len(codes))
        if count < 2:
            problem = f"every row has the same {self.label!r}; a bandit needs two classes"
            raise UserError(f"{sheet.file}: {problem}")
        if count > limit:
            problem = f"{self.label!r} has {count:,} classes, above the limit of {limit:,}"
            raise UserError(f"{sheet.file}: {problem}")
        return codes, names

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
        if (consecutive or reveals_label) and self.one_pass:
            raise UserError(f"{sheet.file}: {problem}; list it under ignore (or --ignore)")
        is_ordered = consecutive or reveals_label or (steps > 0).all() or (steps < 0).all()
        return [f"{problem}, so you may want to ignore it"] if is_ordered else []

    def _columns(
        self, sheet: Sheet, names: list[str], classes: Integers, notes: list[str]
    ) -> list[Any]:
        """Read each feature as floats or as whole codes, and add to the `notes`."""
        rows = len(sheet.lines)
        width, limit = 1, min(MAX_FEATURES, MAX_CELLS // rows)
        columns, identifiers, number_gaps, text_gaps = list[Any](), [], {}, {}
        for name in names:
            values = None if name in self.categorical else measurements(sheet, name, self.missing)
            if values is not None:
                columns.append(values)
                number_gaps[name] = np.isnan(values).sum()
                notes += self._notes_on_leaks(sheet, name, values, classes)
                width += 1
            else:
                gaps = gaps_in(sheet, name, self.missing)
                codes, spellings = categories(sheet, name, self.case, gaps)
                columns.append(codes)
                text_gaps[name] = gaps.sum()
                if codes.max() < rows / 4:  # a value of its own teaches nothing of other rows
                    notes += self._notes_on_leaks(sheet, name, codes, classes)
                if len(spellings) > max(MANY_VALUES, rows / 2):
                    identifiers.append(name)
                width += len(spellings)
            if width > limit:
                problem = f"the features pass the limit of {limit:,}; list identifiers under ignore"
                raise UserError(f"{sheet.file}: with the column {name!r}, {problem}")
        notes += notes_on_gaps(number_gaps, "its mean")
        notes += notes_on_gaps(text_gaps, "a category of their own")
        if identifiers:
            notes.append(
                f"most rows have their own {listed(identifiers)}, so you may want to ignore it"
            )
        return columns


def _as_matrix(columns: list[Any], rows: int) -> Floats:
    """Standardise numbers and one-hot codes. Each row has a constant, and unit norm.

    It empties `columns` as it goes, to free their memory.
    """
    from sklearn import preprocessing  # slow to import

    widths = [1 if each.dtype.kind == "f" else each.max() + 1 for each in columns]
    ends = np.cumsum([1, *widths])
    features = np.ones((rows, ends[-1]))
    for first, last in itertools.pairwise(ends):
        column = columns.pop(0)[:, None]
        if column.dtype.kind == "f":
            column /= np.nanmax(np.abs(column)) or 1  # so that squares cannot overflow
            column = np.nan_to_num(preprocessing.StandardScaler().fit_transform(column))
        else:
            column = column == np.arange(last - first)
        features[:, first:last] = column
    return np.asarray(preprocessing.normalize(features, copy=False))
