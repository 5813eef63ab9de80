"""The features of a log's rows: as the log holds them, and as a matrix."""

import itertools
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from corral.core.protocols import Floats, Integers
from corral.data.cells import TypedCells
from corral.data.columns import MISSING, categories, gaps_in, listed, measurements, notes_on_gaps
from corral.data.copies import kinds_of
from corral.data.sheets import Sheet

COMMONEST = 32  # the values of a column of text that become features
ROWS_AT_ONCE = 2**12  # that are turned into Python's objects


@dataclass(frozen=True)
class ColumnFeatures:
    """The features of a table, by the user's names."""

    rows: int
    columns: dict[str, Any] = field(default_factory=dict)  # floats with NaN, or a pd.Categorical
    held: dict[str, Any] = field(default_factory=dict)  # where the log's own values differ

    def add(
        self,
        name: str,
        column: Sheet,
        as_text: bool,
        missing: Collection[str] | None,
        case: str | None,
    ) -> None:
        """Read the one column of a sheet as a feature."""
        (key,), (cells,) = column.names, column.columns
        values = (
            None if as_text else measurements(column, key, MISSING if missing is None else missing)
        )
        if isinstance(cells, TypedCells):
            case = case or "keep"  # a program wrote it, so its spellings are meant
        if values is None:
            gaps = gaps_in(column, key, missing or ())  # among names, NA may well be one
            spellings = {each.casefold() for each in itertools.compress(column.cells(key), ~gaps)}
            if not as_text and spellings and spellings <= {"true", "false"}:
                values = np.where(
                    gaps, np.nan, [each.casefold() == "true" for each in column.cells(key)]
                )
        if values is None:
            codes, names = categories(column, key, case, gaps)
            self.columns[name] = pd.Categorical.from_codes(
                np.where(gaps, -1, codes), pd.Index(names)
            )
        else:
            self.columns[name] = values
        if isinstance(cells, TypedCells) and not (as_text and cells.holds_numbers):
            self.held[name] = (
                cells.series.mask(gaps if values is None else np.isnan(values))
                if missing
                else cells.series
            )

    def notes(self) -> list[str]:
        numbers = {
            name: each for name, each in self.columns.items() if isinstance(each, np.ndarray)
        }
        notes = notes_on_gaps(
            {name: np.isnan(each).sum() for name, each in numbers.items()}, "its mean"
        )
        text = (name for name in self.columns if name not in numbers)
        if many := [name for name in text if len(self.columns[name].categories) > COMMONEST]:
            notes.append(f"only the {COMMONEST} commonest values of {listed(many)} become features")
        return notes

    def records(self) -> Iterator[dict[str, Any]]:
        columns = {
            name: pd.Series(each, copy=False) for name, each in (self.columns | self.held).items()
        }
        for start in range(0, self.rows, ROWS_AT_ONCE):
            records: list[dict[str, Any]] = [
                {} for _ in range(min(ROWS_AT_ONCE, self.rows - start))
            ]
            for name, column in columns.items():
                part = column.iloc[start : start + ROWS_AT_ONCE]
                present = np.flatnonzero(part.notna()).tolist()
                for row, value in zip(present, part.dropna().tolist(), strict=True):
                    records[row][name] = value
            yield from records

    def take(self, rows: Integers) -> "ColumnFeatures":
        held = {name: column.iloc[rows] for name, column in self.held.items()}
        return ColumnFeatures(len(rows), dict(self.named_columns(rows)), held)

    def kinds(self) -> Integers:
        """Number the rows, so that those with equal features have one number."""
        return kinds_of((getattr(each, "codes", each) for each in self.columns.values()), self.rows)

    def named_columns(self, rows: Integers) -> Iterator[tuple[str, Any]]:
        return ((name, column[rows]) for name, column in self.columns.items())

    def width(self) -> int:
        return sum(
            1 if isinstance(each, np.ndarray) else len(_common_codes(each))
            for each in self.columns.values()
        )

    def matrix(self) -> Floats:
        """Return the matrix [row, feature]. Numbers keep their scale, and text is one-hot."""
        matrix, places = np.empty((self.rows, self.width())), itertools.count()
        for column in self.columns.values():
            if isinstance(column, np.ndarray):
                matrix[:, next(places)] = np.where(np.isnan(column), np.nanmean(column), column)
            else:
                for code in _common_codes(column):
                    matrix[:, next(places)] = column.codes == code
        return matrix


def _common_codes(column: "pd.Categorical[Any]") -> list[int]:
    """Choose the values that get a feature. A gap gets none, however it is spelt."""
    counts = np.bincount(column.codes[column.codes >= 0], minlength=len(column.categories))
    counts[column.categories.str.casefold().isin([each.casefold() for each in MISSING])] = 0
    commonest = np.argsort(-counts, kind="stable")[:COMMONEST]
    return sorted(commonest[counts[commonest] > max(1, len(column) // 1000)].tolist())
