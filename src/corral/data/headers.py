"""Reading a cell as a name or a number, and finding a text file's separator and header."""

import csv
import math
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from corral.core.errors import UnknownColumn, UserError
from corral.core.protocols import Floats
from corral.core.schema import GROUPED, unknown


def column_key(name: str) -> str:
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", name).strip().casefold())


def parse(cell: str, decimal: str | None = None) -> float:
    """The number in a cell, or NaN."""
    if decimal == ",":
        whole, comma, fraction = cell.partition(",")
        whole = whole.replace(".", "") if GROUPED.fullmatch(whole) else whole
        cell = "" if "." in whole + fraction else whole + "." * len(comma) + fraction
    try:
        return float(cell.replace("−", "-"))
    except ValueError:
        return math.nan


SEPARATORS = ",;\t|"
ADD_A_HEADER = "add a first line that names the columns"
SHORT_OF_CELLS = "has too few cells, and spaces cannot show which is missing; save it as CSV"
# What most lines of another format look like, and what to do with it.
OTHER_FORMATS = {
    r"\d+:[^\s:|]+:[^\s:|]*(\s+[^\s|]*)?\s*\|.*": (
        "is a bandit log in Vowpal Wabbit's format; give it to corral advise with no --label"
    ),
    r"[^\s:]+(\s+(qid|\d+):[-+.\deE]+)+\s*(#.*)?": "is in the libsvm format; convert it to CSV",
    r'\[?\{\s*".*|"[^"]+"\s*:.*|\[.*\],?': "is JSON; convert it to CSV",
}

CutLine = tuple[str, int, list[str]]  # the separator, the line and the cells


def first_row(
    file: Path,
    top: list[str],
    required: list[str],
    header: bool = True,
    if_headless: str = ADD_A_HEADER,
) -> CutLine:
    """The header, or else the first row of data.

    That is the first row of the table's usual width. Only if it lacks a `required` name is any
    other row tried, and never for a number, which any row of data might hold.
    """
    lines = [line.strip() for line in top if line.strip()]
    _refuse_other_formats(file, lines)
    rows = _cut(top, SEPARATORS)
    if 2 * len({line for _, line, _ in rows}) < len(lines) and (spaced := _cut(top, " ")):
        rows = [*rows, *spaced]
    if not rows:
        names = [column_key(line) for line in lines[:1]]
        if missing := [name for name in required if name not in names]:
            raise UnknownColumn(f"{file}: {unknown('column', missing[0], names)}")
        raise UserError(f"{file}: needs at least two columns")
    # The shape of most lines. A decimal comma cuts a line into as many cells, but less regularly.
    shapes = [(separator, len(cells)) for separator, _, cells in rows]
    usual, width = max(shapes, key=lambda shape: (shapes.count(shape), shape[0] != ",", shape[1]))
    first = next(
        row
        for row in rows
        if row[0] == usual and (len(row[2]) == width if usual == " " else len(row[2]) >= width)
    )
    if not (named := {name for name in required if not name.isdecimal()}):
        return first
    if not header:
        raise UserError(f"{file}: has no header, so give columns by their number from 1")
    for row in first, *rows:
        if named <= set(map(column_key, row[2])):
            return row
    if looks_like_data(first[2]):
        raise UserError(f"{file}: seems to have no header; {if_headless}")
    names = [name for name in map(column_key, first[2]) if name]
    lacking = next(name for name in required if name in named and name not in names)
    raise UnknownColumn(f"{file}: {unknown('column', lacking, names[:30])}")


def _cut(top: list[str], separators: str) -> list[CutLine]:
    return [
        (separator, number, cells)
        for number, line in enumerate(top, 1)
        for separator in separators
        for cells in csv.reader(
            [line[:100_000].rstrip(" \n")], delimiter=separator, skipinitialspace=True
        )
        if sum(map(bool, cells)) > 1
    ]


def _refuse_other_formats(file: Path, lines: list[str]) -> None:
    comments = len(lines) > 2 and all(line.startswith("%") for line in lines)
    if comments or any(re.match(r"@(relation|attribute)\s", line, re.I) for line in lines):
        raise UserError(f"{file}: is in the ARFF format; convert it to CSV")
    for pattern, problem in OTHER_FORMATS.items():
        if 2 * sum(bool(re.fullmatch(pattern, line[:100_000])) for line in lines) > len(lines):
            raise UserError(f"{file}: {problem}")


def looks_like_data(cells: Sequence[str]) -> bool:
    """Whether a row is mostly numbers, and those do not just count its columns."""
    values = np.array([value for value in map(parse, cells) if math.isfinite(value)])
    return 2 * len(values) >= sum(map(bool, cells)) and not only_counts(values)


def only_counts(values: Floats) -> bool:
    return len(values) > 0 and np.array_equal(values - (values[0] == 1), np.arange(len(values)))
