"""Reading a CSV file as people save it. What could be read in two ways is refused by name.

The csv module splits the lines. pandas would not say on which line a row starts, and when it reads
in chunks it can drop the extra cells of a long row without a word.
"""

import csv
import functools
import itertools
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from corral.core.errors import UnknownColumn, UserError
from corral.core.limits import MAX_CELLS
from corral.core.protocols import Floats, Integers
from corral.core.schema import GROUPED, unknown
from corral.data.headers import ADD_A_HEADER, SHORT_OF_CELLS, column_key, first_row, parse
from corral.data.opening import as_text

HEADER_WITHIN = 50  # rows; those above the header are a title
CELLS_PER_CHUNK = 2**17
LONGEST_LINE = 2**22
NUMBER_WITH_A_COMMA = re.compile(r"[-+−]?[\d.]*,[\d.,]+(e[-+]?\d+)?", re.I)


@dataclass(frozen=True)
class Sheet:
    """The cells of a table as text, with the line of each row for messages."""

    file: Path
    names: list[str]  # as `column_key` spells them
    columns: list[Any]  # arrays of strings, which take far less memory than Python's
    lines: Integers
    separator: str
    decimal: str | None  # None if the user has not said
    unit: str = "line"  # what `lines` counts

    def fault(self, row: int, name: str, problem: str) -> UserError:
        """Make the error for one cell, which names its line and its column."""
        if self.separator == " ":
            problem += ". The cells were split at spaces, so first quote any that holds one"
        return UserError(f"{self.file}: {self.unit} {self.lines[row]}, column {name!r}: {problem}")

    def find(self, column: str) -> str | None:
        """Return the name of a column that is given by its name, or else by its number from 1."""
        if (name := column_key(column)) in self.names:
            return name
        numbered = name.isdecimal() and 1 <= int(name) <= len(self.names)
        return self.names[int(name) - 1] if numbered else None

    def require(self, column: str) -> str:
        if (name := self.find(column)) is None:
            raise UnknownColumn(
                f"{self.file}: {unknown('column', column_key(column), self.names[:30])}"
            )
        return name

    def with_column(self, name: str, cells: Any) -> "Sheet":
        return replace(self, names=[name], columns=[cells])

    def cells(self, name: str) -> list[str]:
        if self.names.count(name) > 1:
            raise UserError(f"{self.file}: two columns are called {name!r}")
        return list(self.columns[self.names.index(name)].tolist())

    def text(self, name: str) -> list[str]:
        """Return a column's cells, and refuse an empty one."""
        if "" in (cells := self.cells(name)):
            raise self.fault(cells.index(""), name, "the cell is empty")
        return cells

    def values(self, cells: Sequence[str]) -> Floats:
        return np.fromiter((parse(cell, self.decimal) for cell in cells), float, len(cells))

    def numbers(self, name: str, gaps: Any = False, advice: str = "") -> Floats:
        """Read a column as finite numbers. The rows that `gaps` marks become NaN."""
        cells = self.text(name) if gaps is False else self.cells(name)
        values = np.where(gaps, np.nan, self.values(cells))
        if (faulty := ~(np.isfinite(values) | gaps)).any():
            row = int(faulty.argmax())
            if self.decimal != "," and NUMBER_WITH_A_COMMA.fullmatch(cells[row]):
                advice = "; remove a thousands separator, or set decimal to ',' for a decimal comma"
            raise self.fault(row, name, f"{cells[row]!r} is not a finite number{advice}")
        if self.separator != "," and any(
            "." not in cell for cell in itertools.compress(cells, np.isfinite(values))
        ):
            self.refuse_grouped(name)
        return values

    def refuse_grouped(self, name: str) -> None:
        """Refuse a column in which every point might separate thousands, as in 1.231 for 1231."""
        cells = self.cells(name)
        dotted = [row for row, cell in enumerate(cells) if "." in cell]
        if dotted and not self.decimal and all(GROUPED.fullmatch(cells[row]) for row in dotted):
            problem = "may have a decimal point or a thousands separator; set decimal to '.' or ','"
            raise self.fault(dotted[0], name, f"{cells[dotted[0]]!r} {problem}")

    def labels(self, name: str, case: str | None, cells: list[str] | None = None) -> list[str]:
        """Read a column as names. `case` says whether two that differ only in case are one."""
        cells = self.text(name) if cells is None else cells
        if case == "keep":
            return cells
        spelling: dict[str, str] = {}
        first = {cell: spelling.setdefault(_folded(cell), cell) for cell in dict.fromkeys(cells)}
        respelt = [cell for cell in first if first[cell] != cell]
        if respelt and case is None:
            cell = respelt[0]
            problem = (
                "differ only in letter case, a final stop or a character's form; "
                "set case to fold or keep"
            )
            raise self.fault(cells.index(cell), name, f"{cell!r} and {first[cell]!r} {problem}")
        return [first[cell] for cell in cells]


def _folded(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).casefold().removesuffix(".")


def read_sheet(
    file: Path,
    required: Sequence[str],
    decimal: str | None = None,
    header: bool = True,
    if_headless: str = ADD_A_HEADER,
) -> Sheet:
    """Read the table under the first row that names all the `required` columns."""
    with as_text(file) as stream:
        raw = iter(functools.partial(stream.readline, LONGEST_LINE), "")
        lines = (_checked_line(file, line) for line in raw)
        top = list(itertools.islice(lines, HEADER_WITHIN))
        separator, line, cells = first_row(
            file, top, list(map(column_key, required)), header, if_headless
        )
        names = list(map(column_key, cells)) if header else [str(k + 1) for k in range(len(cells))]
        above = line if header else line - 1
        rows = _rows(file, itertools.chain(top[above:], lines), separator, above, len(names))
        return Sheet(file, names, *_as_columns(file, rows, len(names)), separator, decimal)


def _checked_line(file: Path, line: str) -> str:
    if len(line) == LONGEST_LINE:
        raise UserError(f"{file}: has a line longer than the limit of {LONGEST_LINE:,} characters")
    return unicodedata.normalize("NFC", line)


def _rows(
    file: Path, lines: Iterable[str], separator: str, above: int, width: int
) -> Iterator[tuple[int, list[str]]]:
    """Yield the line number and the `width` cells of each row that is not empty."""
    # Empty lines are added at the end. If the last row is then not empty, a quote was left open.
    reader = csv.reader(
        itertools.chain(lines, ["\n", "\n"]), delimiter=separator, skipinitialspace=True
    )
    last_line, row, line = above, [], 0
    try:
        for row in reader:
            line, last_line = last_line + 1, above + reader.line_num
            if line < last_line and _swallows_rows(row, separator, width):
                break
            cells = [cell.strip() for cell in row]
            if any(cells[width:]):
                cause = "a decimal comma or a thousands separator can cause that"
                if separator == " ":
                    cause = "quote any cell that holds a space"
                raise UserError(
                    f"{file}: line {line} has {len(cells)} cells, and the header {width}; {cause}"
                )
            if cells and not cells[-1]:  # after a separator that ends the line
                cells.pop()
            if separator == " " and 0 < len(cells) < width:
                raise UserError(f"{file}: line {line} {SHORT_OF_CELLS}")
            if any(cells):
                yield line, cells[:width] + [""] * (width - len(cells))
    except csv.Error as error:
        raise UserError(f"{file}: line {last_line + 1}: {error}; is a quote left open?") from None
    if row:
        raise UserError(f"{file}: line {line}: a quote is opened and not closed in its own row")


def _swallows_rows(row: list[str], separator: str, width: int) -> bool:
    """Say whether each line of a record would be a whole row, were its quotes plain text."""
    lines = [line for line in separator.join(row).split("\n") if line.strip()]
    return len(lines) > 1 and all(line.count(separator) >= width - 1 for line in lines)


def _as_columns(
    file: Path, rows: Iterator[tuple[int, list[str]]], width: int
) -> tuple[list[Any], Integers]:
    chunks, lines, count = [], [], 0
    while chunk := list(itertools.islice(rows, max(1, CELLS_PER_CHUNK // width))):
        if (count := count + width * len(chunk)) > MAX_CELLS:
            raise UserError(f"{file}: has more cells than the limit of {MAX_CELLS:,}")
        numbers, cells = zip(*chunk, strict=True)
        lines.append(np.array(numbers))
        chunks.append(
            [np.array(each, np.dtypes.StringDType()) for each in zip(*cells, strict=True)]
        )
    if not chunks:
        raise UserError(f"{file}: has no rows under its header")
    # Each piece is popped, so that its memory is freed once it has been copied.
    columns = [np.concatenate([chunk.pop(0) for chunk in chunks]) for _ in range(width)]
    return columns, np.concatenate(lines)
