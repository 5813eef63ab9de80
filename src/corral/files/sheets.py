"""Reading a CSV file as people save it. What could be read in two ways is refused by name."""

import csv
import hashlib
import io
import itertools
import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from corral.core.errors import UserError
from corral.core.limits import MAX_CSV_BYTES
from corral.core.protocols import Floats
from corral.core.schema import unknown

_SWAP_MARKS = str.maketrans(",.", ".,")
SEPARATORS = ",;\t|"
HEADER_WITHIN = 50  # rows; those above the header are a title


def column_key(name: str) -> str:
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", name).strip().casefold())


@dataclass(frozen=True)
class Sheet:
    file: Path
    names: list[str]  # as `column_key` spells them
    cells: list[Sequence[str]]  # by column
    lines: list[int]
    decimal: str

    def fault(self, row: int, name: str, problem: str) -> UserError:
        return UserError(f"{self.file}: line {self.lines[row]}, column {name!r}: {problem}")

    def text(self, name: str) -> Sequence[str]:
        if self.names.count(name) > 1:
            raise UserError(f"{self.file}: two columns are called {name!r}")
        cells = self.cells[self.names.index(name)]
        if "" in cells:
            raise self.fault(cells.index(""), name, "the cell is empty")
        return cells

    def parse(self, cell: str) -> float:
        """The number in a cell, or NaN."""
        if self.decimal == ",":
            cell = cell.translate(_SWAP_MARKS)
        try:
            return float(cell.replace("−", "-"))
        except ValueError:
            return math.nan

    def numbers(self, name: str, advice: str = "") -> Floats:
        cells = self.text(name)
        values = np.fromiter(map(self.parse, cells), float, len(cells))
        for row in np.flatnonzero(~np.isfinite(values))[:1]:
            cell = cells[row]
            if self.decimal == "." and re.fullmatch(
                r"[-+−]?[\d.]*,[\d.,]+(e[-+]?\d+)?", cell, re.I
            ):
                advice = "; remove a thousands separator, or set decimal to ',' for a decimal comma"
            raise self.fault(row, name, f"{cell!r} is not a finite number{advice}")
        return values

    def labels(self, name: str, case: str | None) -> Sequence[str]:
        """A column of names. Two that differ only in case may or may not be one: `case` says."""
        cells = self.text(name)
        if case == "keep":
            return cells
        spelling: dict[str, str] = {}
        for cell in dict.fromkeys(cells):
            first = spelling.setdefault(_folded(cell), cell)
            if first != cell and case is None:
                problem = (
                    f"{cell!r} and {first!r} differ only in letter case or a final stop; "
                    "set case to fold or keep"
                )
                raise self.fault(cells.index(cell), name, problem)
        return [spelling[_folded(cell)] for cell in cells]


def _folded(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).casefold().removesuffix(".")


def _check_size(file: Path) -> None:
    if file.stat().st_size > MAX_CSV_BYTES:
        raise UserError(f"{file}: is larger than the limit of {MAX_CSV_BYTES >> 20} MB")


def content_of(file: Path) -> bytes:
    """A hash of the file. Its date and size can both survive an edit."""
    _check_size(file)
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").digest()


def read_sheet(file: Path, required: Sequence[str], decimal: str = ".") -> Sheet:
    """The table under the first row that names all the `required` columns."""
    try:
        _check_size(file)
        text = unicodedata.normalize("NFC", file.read_text("utf-8-sig"))
        separator, header_line, names = _find_header(file, text, list(map(column_key, required)))
        rows, lines = _read_rows(file, text, separator, header_line, len(names))
    except UnicodeDecodeError:
        raise UserError(f"{file}: is not UTF-8 text; save it as CSV UTF-8") from None
    return Sheet(file, names, list(zip(*rows, strict=True)), lines, decimal)


def _find_header(file: Path, text: str, required: list[str]) -> tuple[str, int, list[str]]:
    rows = [
        (separator, number, [column_key(cell) for cell in cells])
        for number, line in enumerate(text[: 2**20].split("\n")[:HEADER_WITHIN], 1)
        for separator in SEPARATORS
        for cells in csv.reader([line[:100_000]], delimiter=separator, skipinitialspace=True)
    ]
    for row in rows:
        if set(required) <= set(row[2]) and sum(map(bool, row[2])) > 1:
            return row
    names = [name for name in max((row[2] for row in rows), key=len, default=[]) if name]
    if missing := [name for name in required if name not in names]:
        raise UserError(f"{file}: {unknown('column', missing[0], names[:30])}")
    raise UserError(f"{file}: needs at least two columns")


def _read_rows(
    file: Path, text: str, separator: str, header_line: int, width: int
) -> tuple[list[list[str]], list[int]]:
    body = itertools.islice(io.StringIO(text), header_line, None)
    reader = csv.reader(body, delimiter=separator, skipinitialspace=True)
    odd_quotes = text.count('"') % 2
    rows, lines, last_line = [], [], header_line
    try:
        for row in reader:
            line, last_line = last_line + 1, header_line + reader.line_num
            cells = [cell.strip() for cell in row]
            if line < last_line and odd_quotes:
                raise UserError(f"{file}: line {line}: a quote is opened and never closed")
            if any(cells[width:]):
                cause = "a decimal comma or a thousands separator can cause that"
                raise UserError(
                    f"{file}: line {line} has {len(cells)} cells, and the header {width}; {cause}"
                )
            if any(cells):
                rows.append(cells[:width] + [""] * (width - len(cells)))
                lines.append(line)
    except csv.Error as error:
        raise UserError(f"{file}: line {last_line + 1}: {error}; is a quote left open?") from None
    if not rows:
        raise UserError(f"{file}: has no rows under its header")
    return rows, lines
