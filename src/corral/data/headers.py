"""Reading a cell as a name or a number, and finding a text file's separator and header."""

import csv
import math
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

import numpy as np

from corral.core.errors import UnknownColumn, UserError
from corral.core.protocols import Floats
from corral.core.schema import GROUPED, unknown

SEPARATORS = ",;\t|"
ADD_A_HEADER = "add a first line that names the columns"
# A label action:cost:probability, which is no time of day, and a bar before the features.
VOWPAL_LINE = re.compile(r"\s*(\d+ +)*\d+:[^\s:|]+:(?!\d\d)[^\s:|,;]*(\s[^|]*)?\|.*", re.S)
# Lines of libsvm and of JSON. They hold separators, and so could pass for rows.
NOT_A_ROW = re.compile(
    r'[^\s:]+(\s+(qid|\d+):[-+.\deE]+)+\s*(#.*)?|\[?\{\s*".*|"[^"]+"\s*:.*|\[.*\],?'
)
LONGEST_PREFIX = 100_000  # characters of a line that are searched for its format


class SplitLine(NamedTuple):
    separator: str
    number: int  # of the line, from 1
    cells: list[str]


def column_key(name: str) -> str:
    """Normalise a column's name, so that its case, spaces and hyphens do not matter."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", name).strip().casefold())


def parse(cell: str, decimal: str | None = None) -> float:
    """Return the number in a cell, or NaN."""
    if decimal == ",":
        whole, comma, fraction = cell.partition(",")
        if GROUPED.fullmatch(whole):
            whole = whole.replace(".", "")
        if "." in whole + fraction:
            return math.nan
        cell = f"{whole}.{fraction}" if comma else whole
    try:
        return float(cell.replace("−", "-"))
    except ValueError:
        return math.nan


def is_numbering(values: Floats) -> bool:
    """Say whether some values just count upwards, from 0 or from 1."""
    if len(values) == 0:
        return False
    start = 1 if values[0] == 1 else 0
    return np.array_equal(values, start + np.arange(len(values)))


def first_row(
    file: Path,
    top: list[str],
    required: list[str],
    header: bool = True,
    if_headless: str = ADD_A_HEADER,
) -> SplitLine:
    """Find the header among the `top` lines of a file, or else the first row of data.

    That is the first row of the table's usual width. Only if it lacks a `required` name is any
    other row tried, and never for a number, which any row of data might hold.
    """
    lines = [line.strip() for line in top if line.strip()]
    _refuse_other_formats(file, lines)
    rows = _split(top, SEPARATORS)
    if 2 * len({row.number for row in rows}) < len(lines):
        rows += _split(top, " ")
    if not rows:
        names = [column_key(lines[0])] if lines else []
        if missing := [name for name in required if name not in names]:
            raise UnknownColumn(f"{file}: {unknown('column', missing[0], names)}")
        raise UserError(f"{file}: needs at least two columns")
    first = _first_of_usual_width(rows)
    if not (named := [name for name in required if not name.isdecimal()]):
        return first
    if not header:
        raise UserError(f"{file}: has no header, so give columns by their number from 1")
    for row in first, *rows:
        if set(named) <= set(map(column_key, row.cells)):
            return row
    names = [name for name in map(column_key, first.cells) if name]
    lacking = next(name for name in named if name not in names)
    problem = unknown("column", lacking, names[:30])
    raise UnknownColumn(f"{file}: {problem} (if the file has no header, {if_headless})")


def _refuse_other_formats(file: Path, lines: list[str]) -> None:
    """Refuse a file that is no table, which could otherwise be split into wrong cells."""

    def most_match(pattern: re.Pattern[str]) -> bool:
        matches = sum(bool(pattern.fullmatch(each[:LONGEST_PREFIX])) for each in lines)
        return 2 * matches > len(lines)

    if most_match(VOWPAL_LINE):
        raise UserError(f"{file}: is a bandit log; give it to corral advise with no --label")
    # An ARFF file declares its columns, perhaps after many lines of comments.
    declares = any(re.match(r"@(relation|attribute)\s", line, re.I) for line in lines)
    only_comments = len(lines) > 2 and all(line.startswith("%") for line in lines)
    if declares or only_comments or most_match(NOT_A_ROW):
        raise UserError(f"{file}: is not a plain table; convert it to CSV")


def _split(top: list[str], separators: str) -> list[SplitLine]:
    """Split each line at each separator, and keep the results that have several cells."""
    return [
        SplitLine(separator, number, cells)
        for number, line in enumerate(top, 1)
        for separator in separators
        for cells in csv.reader(
            [line[:LONGEST_PREFIX].rstrip(" \n")], delimiter=separator, skipinitialspace=True
        )
        if sum(map(bool, cells)) > 1
    ]


def _first_of_usual_width(rows: list[SplitLine]) -> SplitLine:
    """Return the first row that has the separator and the width of most rows."""
    # A decimal comma splits a line into as many cells as the separator does, but less regularly.
    shapes = [(row.separator, len(row.cells)) for row in rows]
    usual, width = max(shapes, key=lambda shape: (shapes.count(shape), shape[0] != ",", shape[1]))
    candidates = [row for row in rows if row.separator == usual]
    if usual == " ":  # a title has spaces too
        return next(row for row in candidates if len(row.cells) == width)
    return next(row for row in candidates if len(row.cells) >= width)
