"""Reading a log of Vowpal Wabbit's lines, as that program parses them, or refusing it."""

import math
import re
from array import array
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

from corral.core.errors import UserError
from corral.core.limits import MAX_CELLS, MAX_LOG_BYTES
from corral.core.protocols import Floats, Integers
from corral.core.schema import unknown
from corral.data.cells import PackedCells
from corral.data.copies import kinds_of
from corral.data.headers import VOWPAL_LINE
from corral.data.opening import EXCEL, PARQUET, as_text
from corral.data.sheets import HEADER_WITHIN, LONGEST_LINE, Sheet

COLUMNS = ["action", "cost", "probability", "allowed"]
MANY_FEATURES = 512
LABEL = re.compile(r"([1-9]\d*)(?::([^:]*):([^:]*))?", re.A)
FORM = "should be action:cost:probability | features, with an action from 1 and a space after that"
# Vowpal Wabbit reads a value that starts in this way as a number, and drops it if it is none.
LIKE_A_NUMBER = re.compile(r"[-+.\d]|e[-+]?\d*$|nan$|inf(inity)?$|$", re.I)

Feature = tuple[str, str | None]  # a name, and its text if it has one, as city:north does


@dataclass(frozen=True)
class SparseFeatures:
    """The features of each line, most of which other lines may lack."""

    keys: list[Feature]
    values: Any  # a sparse matrix [row, key]

    def records(self) -> Iterator[dict[str, Any]]:
        ends, places, values = self.values.indptr, self.values.indices, self.values.data
        for row in range(len(ends) - 1):
            record: dict[str, Any] = {}
            part = slice(ends[row], ends[row + 1])
            for place, value in zip(places[part].tolist(), values[part].tolist(), strict=True):
                name, text = self.keys[place]
                if text is None:
                    if isinstance(record.get(name), str):
                        record[f"{name}={record[name]}"] = 1.0
                    record[name] = value
                elif value == 1 and name not in record:
                    record[name] = text
                else:
                    record[f"{name}={text}"] = value
            yield record

    def notes(self) -> list[str]:
        rare = len(self.keys) - self.width()
        return [f"left out the {rare:,} rarest of its {len(self.keys):,} features"] if rare else []

    def width(self) -> int:
        return len(self._common())

    def matrix(self) -> Floats:
        common = self._common()
        values = self.values if len(common) == len(self.keys) else self.values[:, common]
        return np.asarray(values.toarray())

    def take(self, rows: Integers) -> "SparseFeatures":
        return replace(self, values=self.values[rows])

    def kinds(self) -> Integers:
        """Number the rows, so that those with equal features have one number."""
        mixtures = np.random.default_rng(0).random((2, len(self.keys)))
        return kinds_of((self.values @ each for each in mixtures), self.values.shape[0])

    def named_columns(self, rows: Integers) -> Iterator[tuple[str, Any]]:
        by_key = self.values[rows].tocsc()
        for place in self._common():
            yield self.keys[place][0], by_key[:, [place]].toarray().ravel()

    def _common(self) -> Integers:
        """Choose the features that get a place. That is all of them, unless they are too many."""
        rows = self.values.shape[0]
        if len(self.keys) <= min(MANY_FEATURES, MAX_CELLS // rows):
            return np.arange(len(self.keys))
        return np.flatnonzero(np.bincount(self.values.indices) > max(1, rows // 1000))

    def without(self, file: Path, names: Collection[str]) -> "SparseFeatures":
        """Leave out some features, or whole namespaces."""
        spellings = [{name, name.partition("^")[0]} for name, _ in self.keys]
        if lacking := set(names) - (known := set().union(*spellings)):
            raise UserError(f"{file}: {unknown('feature', min(lacking), sorted(known)[:30])}")
        kept = [place for place, each in enumerate(spellings) if each.isdisjoint(names)]
        return replace(self, keys=[self.keys[place] for place in kept], values=self.values[:, kept])


def is_vowpal(file: Path) -> bool:
    if file.suffix.casefold() in (*PARQUET, *EXCEL):
        return False
    with as_text(file, MAX_LOG_BYTES) as text:
        top = text.read(LONGEST_LINE).lstrip().split("\n", HEADER_WITHIN)[:HEADER_WITHIN]
    if re.match(r"shared\s*\|", top[0]):
        raise UserError(f"{file}: is in Vowpal Wabbit's format of several lines, which is not read")
    return file.suffix.casefold() == ".vw" or any(map(VOWPAL_LINE.match, top))


def read_vowpal(file: Path) -> tuple[Sheet, SparseFeatures]:
    """Return the lines' labels as a sheet with the `COLUMNS`, and their features."""
    labels, numbers = [PackedCells() for _ in COLUMNS], array("q")
    keys: dict[Feature, int] = {}
    places, values, ends = array("i"), array("d"), array("i", [0])
    with as_text(file, MAX_LOG_BYTES) as text:
        for number, line in enumerate(text, 1):
            is_title = not numbers and "|" not in line and not re.match(r"\s*\d+:", line)
            if is_title or not line.strip():
                continue
            label, *namespaces = line.rstrip("\n").split("|")
            try:
                for column, cell in zip(labels, _label(label), strict=True):
                    column.extend([cell])
                for key, value in _features(namespaces):
                    places.append(keys.setdefault(key, len(keys)))
                    values.append(value)
            except ValueError as error:
                raise UserError(f"{file}: line {number} {error}") from None
            numbers.append(number)
            ends.append(len(values))
    if not numbers:
        raise UserError(f"{file}: has no rows")
    matrix = sparse.csr_array(
        tuple(map(np.asarray, (values, places, ends))), (len(numbers), len(keys))
    )
    matrix.sum_duplicates()
    sheet = Sheet(file, COLUMNS, labels, np.array(numbers), ",", ".", written=COLUMNS)
    return sheet, SparseFeatures(list(keys), matrix)


def _label(text: str) -> tuple[str, str, str, str]:
    """Return a line's action, its cost, its probability, and the list of any eligible actions."""
    words = text.split()
    if words and (not text.endswith(" ") or words[-1].startswith("'")):
        words.pop()  # a tag
    found = [each for each in map(LABEL.fullmatch, words) if each]
    played = [each for each in found if each[2] is not None]
    if len(found) < len(words) or not played or "\t" in text or "\0" in text:
        raise ValueError(FORM)
    if len(played) > 1:
        raise ValueError("gives the costs of several actions, but a log has only the played one's")
    eligible = f"[{','.join(each[1] for each in found)}]" if len(found) > 1 else ""
    return played[0][1], played[0][2], played[0][3], eligible


def _features(namespaces: list[str]) -> Iterator[tuple[Feature, float]]:
    for part in namespaces:
        words = [each for each in part.replace("\t", " ").split(" ") if each]
        prefix, scale, unnamed = "", 1.0, 0
        if words and part[0] not in " \t":  # a word that touches the bar is a namespace
            space, colon, factor = words.pop(0).partition(":")
            prefix, scale = f"{space}^", _number(factor) if colon else 1.0
            if not space or math.isnan(scale):
                raise ValueError(f"has the faulty namespace {part.split()[0]!r}")
        for word in words:
            name, colon, text = word.partition(":")
            value = _number(text) if colon else 1.0
            if math.isnan(value):
                if not name or ":" in text or LIKE_A_NUMBER.match(text):
                    raise ValueError(f"has the feature {word!r}, whose value is no finite number")
                yield (prefix + name, text), 1.0  # which its namespace does not scale
                continue
            if not name:  # such features are numbered from 0
                name, unnamed = str(unnamed), unnamed + 1
            elif name[0] == "0" and name.isdecimal():
                name = str(int(name))
            yield (prefix + name, None), value * scale


def _number(text: str) -> float:
    """Return a number that fits Vowpal Wabbit's floats of 32 bits, or NaN."""
    try:
        value = float(text)
    except ValueError:
        return math.nan
    return value if abs(value) < 3.4e38 and text.isascii() and "_" not in text else math.nan
