"""Reading one column as numbers or as names, by the same rules for every kind of table."""

import itertools
import re
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

import numpy as np

from corral.core.protocols import Floats, Integers
from corral.data.cells import TypedCells
from corral.data.sheets import Sheet

MISSING = "", "?", "NA", "N/A", "#N/A", "<NA>", "NaN", "null"  # in any letter case
DECORATED_NUMBER = re.compile(r"[^\w]*\d[\d.,'\s]*([eE][-+]?\d+)?[^\w]*")  # 1,5 or $12 or 40%
BAND = re.compile(r"[<>≤≥]=?\s*\W?\d[\d.,]*\W?|\W?\d[\d.,]*\s*(\+|[-–]\s*\W?\d[\d.,]*\W?)")  # 55+
WITH_A_UNIT = re.compile(r"([^\d+-]*)([-+]?\d+(?:[.,]\d+)?)(\D*)")
# Dates with dots. Other spellings of a date are no numbers anyway.
DATE = re.compile(r"\d\d?\.\d\d?\.(\d\d|\d{4})|\d{4}\.\d\d?\.\d\d?")
PADDED = re.compile(r"0\d+")  # a code, such as the postcode 01234
WHOLE = re.compile(r"\+?(-?\d+)([.,]0{1,2})?")
MANY_VALUES = 20  # more than a column of codes such as A11 or 3rd is likely to have
REMEDY = "list the column under categorical or ignore"
COLUMNS_NAMED = 3  # in one note


def gaps_in(sheet: Sheet, name: str, missing: Collection[str], values: Floats | None = None) -> Any:
    """Mark the rows whose cell is missing. `values` are the column's, if they are at hand."""
    if values is None:
        values = sheet.values_of(name)
    spellings = [str(each).casefold() for each in ("", *missing)]
    gaps = np.isin(values, sheet.values(spellings))
    if len(rows := np.flatnonzero(~np.isfinite(values))):
        cells = sheet.cells(name)
        gaps[rows] = [cells[row].casefold() in spellings for row in rows.tolist()]
    return gaps


def label_key(cell: str) -> str:
    """Return what tells a name from others. It stays text, but 1 and 1.0 are one.

    pandas writes whole numbers in the second way once their column has a gap.
    """
    return found[1] if (found := WHOLE.fullmatch(cell)) else cell


def categories(sheet: Sheet, name: str, case: str | None, gaps: Any) -> tuple[Integers, list[str]]:
    """Number each row's category in sorted order, and return each category's first spelling.

    The cells that `gaps` marks are one category.
    """
    cells = sheet.cells(name)
    for row in (rows := np.flatnonzero(gaps)):
        cells[row] = cells[rows[0]]
    cells = sheet.labels(name, case, cells)
    keys = {cell: label_key(cell) for cell in dict.fromkeys(cells)}
    spelling = {key: cell for cell, key in reversed(keys.items())}
    order = sorted(spelling, key=lambda key: (key.casefold(), key))
    if np.isfinite(values := sheet.values(order)).all():
        order = [order[place] for place in values.argsort(kind="stable")]
    numbers = {key: number for number, key in enumerate(order)}
    return np.array([numbers[keys[cell]] for cell in cells]), [spelling[key] for key in order]


def measurements(sheet: Sheet, name: str, missing: Collection[str]) -> Floats | None:
    """Return a column's numbers, with NaN for its gaps, or None if it holds names."""
    values = sheet.values_of(name)
    gaps = gaps_in(sheet, name, missing, values)
    if gaps.all() or _holds_names(sheet, name, values[~gaps], gaps):
        return None
    return sheet.numbers(name, gaps, f"; mend it, or {REMEDY}", values)


def _holds_names(sheet: Sheet, name: str, present: Floats, gaps: Any) -> bool:
    """Say whether a column holds names. Refuse a mixture, as a guess would be silent."""
    are_numbers = bool(np.isfinite(present).all())
    has_fractions = are_numbers and bool((present % 1).any())
    if isinstance(column := sheet.column(name), TypedCells):
        if column.holds_numbers:
            return False
        # pandas takes measurements for text if one cell is "?", or if they have decimal commas.
        is_measured = has_fractions and len(np.unique(present)) > MANY_VALUES
        return column.series.dtype == "category" or not is_measured
    if has_fractions:
        return False
    cells = sheet.cells(name)
    counts = Counter(itertools.compress(cells, ~gaps))
    if are_numbers:
        too_long = abs(present).max() > 2**53 and len(np.unique(present)) < len(counts)
        return too_long or any(map(PADDED.fullmatch, counts))
    if all(map(DATE.fullmatch, counts)):
        return True
    bands = set(filter(BAND.fullmatch, counts))
    numbers = [cell for cell in filter(DECORATED_NUMBER.fullmatch, counts) if cell not in bands]
    if bands and len(counts) <= MANY_VALUES:  # such as 0, 1, 2 and 3+
        return True
    if 2 * sum(counts[cell] for cell in numbers) > len(present):
        return False
    if numbers:
        problem = f"is a number, in a column that is mostly text; {REMEDY}"
        raise sheet.fault(cells.index(numbers[0]), name, f"{numbers[0]!r} {problem}")
    found = [each for each in map(WITH_A_UNIT.fullmatch, counts) if each]
    units = Counter((each[1], each[3]) for each in found)
    measured = len(found) > MANY_VALUES or sum(not each[2].isdecimal() for each in found) > 1
    spaced = any(" " in "".join(unit) or not unit[0] for unit in units)
    if measured and spaced and len(units) <= 3 and len(found) > 0.9 * len(counts):
        first = next(iter(counts))
        problem = f"is a number with a unit; remove the unit, or {REMEDY}"
        raise sheet.fault(cells.index(first), name, f"{first!r} {problem}")
    return True


def listed(names: Collection[str]) -> str:
    """Name some columns in a note, and count the rest."""
    named = ", ".join(map(repr, itertools.islice(names, COLUMNS_NAMED)))
    more = len(names) - COLUMNS_NAMED
    return f"{named} and {more:,} more" if more > 0 else named


def notes_on_gaps(counts: Mapping[str, int], filler: str) -> list[str]:
    """Say in one note how many cells of these columns were filled, if any were."""
    if not (names := [name for name, count in counts.items() if count]):
        return []
    if len(names) > 1:
        filler = filler.replace("its", "each column's")
    return [f"filled {sum(counts.values()):,} missing cells of {listed(names)} with {filler}"]
