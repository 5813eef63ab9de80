"""The one reader of users' tables, logs and regrets. What is ambiguous is refused by name.

The csv module splits the lines. pandas would not say on which line a row starts, and when it reads
in chunks it can drop the extra cells of a long row without a word.
"""

import contextlib
import csv
import functools
import itertools
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from corral.core.errors import UnknownColumn, UserError
from corral.core.limits import MAX_CELLS
from corral.core.protocols import Floats, Integers
from corral.core.schema import GROUPED, unknown
from corral.data.cells import PackedCells, TypedCells
from corral.data.headers import ADD_A_HEADER, column_key, first_row, parse
from corral.data.opening import NOT_TEXT, PARQUET, as_text, read_parquet

if TYPE_CHECKING:  # loading a study should not wait for pandas
    import pandas as pd

HEADER_WITHIN = 50  # rows; those above the header are a title
CELLS_PER_CHUNK = 2**13
LONGEST_LINE = 2**22
NUMBER_WITH_A_COMMA = re.compile(r"[-+−]?[\d.]*,[\d.,]+(e[-+]?\d+)?", re.I)


@dataclass(frozen=True)
class Sheet:
    """The cells of a table, with the line of each row for messages."""

    file: Path
    names: list[str]  # as `column_key` spells them
    columns: list[Any]  # `tolist` gives the cells of each as text
    lines: Integers
    separator: str
    decimal: str | None  # None if the user has not said
    unit: str = "line"  # what `lines` counts
    written: Sequence[str] = ()  # the names as the user spells them

    @property
    def is_typed(self) -> bool:
        return isinstance(self.columns[0], TypedCells)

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

    def column(self, name: str) -> Any:
        if self.names.count(name) > 1:
            raise UserError(f"{self.file}: two columns are called {name!r}")
        return self.columns[self.names.index(name)]

    def only(self, place: int) -> "Sheet":
        """Return the sheet of one column."""
        return replace(self, names=[self.names[place]], columns=[self.columns[place]])

    def cells(self, name: str) -> list[str]:
        cells: list[str] = self.column(name).tolist()
        return cells

    def text(self, name: str) -> list[str]:
        """Return a column's cells, and refuse an empty one."""
        if "" in (cells := self.cells(name)):
            raise self.fault(cells.index(""), name, "the cell is empty")
        return cells

    def values(self, cells: Sequence[str]) -> Floats:
        """Return the number in each cell, or NaN."""
        if self.decimal != ",":
            with contextlib.suppress(ValueError):  # the usual case, at thrice the speed
                return np.fromiter(map(float, cells), float, len(cells))
        parsed = {cell: parse(cell, self.decimal) for cell in set(cells)}
        return np.fromiter(map(parsed.__getitem__, cells), float, len(cells))

    def values_of(self, name: str) -> Floats:
        column = self.column(name)
        if isinstance(column, TypedCells) and column.holds_numbers:
            return column.series.to_numpy(float, na_value=np.nan)
        return self.values(column.tolist())

    def numbers(
        self, name: str, gaps: Any = False, advice: str = "", values: Floats | None = None
    ) -> Floats:
        """Read a column as finite numbers. The rows that `gaps` marks become NaN.

        `values` are the column's, if they are at hand.
        """
        values = np.where(gaps, np.nan, self.values_of(name) if values is None else values)
        if (faulty := ~(np.isfinite(values) | gaps)).any():
            row = int(faulty.argmax())
            if not (cell := self.cells(name)[row]):
                raise self.fault(row, name, "the cell is empty")
            if self.decimal != "," and NUMBER_WITH_A_COMMA.fullmatch(cell):
                advice = "; remove a thousands separator, or set decimal to ',' for a decimal comma"
            raise self.fault(row, name, f"{cell!r} is not a finite number{advice}")
        if self.separator != "," and not self.decimal:
            present = itertools.compress(self.cells(name), np.isfinite(values))
            if any("." not in cell for cell in present):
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
    most_bytes: int | None = None,
    most_cells: int = MAX_CELLS,
) -> Sheet:
    """Read the table under the first row that names all the `required` columns."""
    if file.suffix.casefold() in PARQUET:
        sheet = sheet_of(read_parquet(file, most_bytes, most_cells), file, decimal, 1)
        for name in required:
            sheet.require(name)
        return sheet
    with as_text(file, most_bytes) as stream, _long_cells():
        raw = iter(functools.partial(stream.readline, LONGEST_LINE), "")
        lines = (_checked_line(file, line) for line in raw)
        top = list(itertools.islice(lines, HEADER_WITHIN))
        separator, line, cells = first_row(
            file, top, list(map(column_key, required)), header, if_headless
        )
        names = list(map(column_key, cells)) if header else [str(k + 1) for k in range(len(cells))]
        above = line if header else line - 1
        rows = _rows(file, itertools.chain(top[above:], lines), separator, above, len(names))
        columns, numbers = _as_columns(file, rows, len(names), most_cells)
    written = [each.strip() for each in cells] if header else names
    return Sheet(file, names, columns, numbers, separator, decimal, written=written)


def sheet_of(frame: "pd.DataFrame", file: Path, decimal: str | None, first: int) -> Sheet:
    """Take a DataFrame as a sheet whose columns keep their types, and leave out its empty rows."""
    filled = frame.notna().any(axis=1).to_numpy()
    if not filled.any():
        raise UserError(f"{file}: has no rows")
    if not filled.all():
        frame = frame[filled]
    written = [re.sub(r"^Unnamed: \d+$", "", str(each)) for each in frame]  # as pandas reads ""
    columns = [TypedCells(series) for _, series in frame.items()]
    rows = first + np.flatnonzero(filled)
    return Sheet(file, list(map(column_key, written)), columns, rows, ",", decimal, "row", written)


@contextlib.contextmanager
def _long_cells() -> Iterator[None]:
    """Let a cell be as long as a line, which a list of candidates may need."""
    previous = csv.field_size_limit(LONGEST_LINE)
    try:
        yield
    finally:
        csv.field_size_limit(previous)


def _checked_line(file: Path, line: str) -> str:
    if len(line) == LONGEST_LINE:
        raise UserError(f"{file}: has a line longer than the limit of {LONGEST_LINE:,} characters")
    if "\0" in line:
        raise UserError(f"{file}: holds a NUL character, so {NOT_TEXT}")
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
            cells = list(map(str.strip, row))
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
                problem = "has too few cells, and spaces cannot show which is missing"
                raise UserError(f"{file}: line {line} {problem}; save it as CSV")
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
    file: Path, rows: Iterator[tuple[int, list[str]]], width: int, most_cells: int
) -> tuple[list[PackedCells], Integers]:
    columns, lines, count = [PackedCells() for _ in range(width)], [], 0
    while chunk := list(itertools.islice(rows, max(8, CELLS_PER_CHUNK // width))):
        if (count := count + width * len(chunk)) > most_cells:
            raise UserError(f"{file}: has more cells than the limit of {most_cells:,}")
        numbers, cells = zip(*chunk, strict=True)
        lines.append(np.array(numbers))
        for column, part in zip(columns, zip(*cells, strict=True), strict=True):
            column.extend(part)
    if not lines:
        raise UserError(f"{file}: has no rows under its header")
    return columns, np.concatenate(lines)
