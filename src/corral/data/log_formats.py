"""Reading the file of a log: Vowpal Wabbit's lines, or a table of CSV, Excel or Parquet."""

import itertools
import re
import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from corral.core.errors import UserError
from corral.core.limits import MAX_LOG_BYTES
from corral.core.protocols import Integers
from corral.data.headers import SHORT_OF_CELLS, VOWPAL_LINE, column_key, first_row, parse
from corral.data.opening import EXCEL, PARQUET, as_text, reading_with
from corral.data.sheets import HEADER_WITHIN, LONGEST_LINE

VOWPAL_COLUMNS = ["action", "cost", "probability"]


def is_vowpal(file: Path) -> bool:
    if file.suffix.casefold() in (*PARQUET, *EXCEL):
        return False
    with as_text(file, MAX_LOG_BYTES) as text:
        first = text.read(2**16).lstrip()
    if re.match(r"shared\s*\|", first):
        raise UserError(f"{file}: is in Vowpal Wabbit's format of several lines, which is not read")
    barred = (line for line in first.splitlines()[:HEADER_WITHIN] if "|" in line)
    return bool(VOWPAL_LINE.match(next(barred, "")))


def read_vowpal(file: Path) -> tuple[pd.DataFrame, Integers, list[dict[str, float]]]:
    """Read lines of  action:cost:probability |namespace feature:value …,  with actions from 1.

    It returns a table of the first three fields, each row's line number, and each row's features.
    """
    labels, numbers, rows = [], list[int](), []
    with as_text(file, MAX_LOG_BYTES) as text:
        for number, line in enumerate(text, 1):
            if not line.strip():
                continue
            if not numbers and "|" not in line and not re.match(r"\s*\d+:", line):
                continue  # a title
            if not (found := VOWPAL_LINE.match(line)) or int(found[1]) < 1:
                form = "action:cost:probability | features, with an action from 1"
                raise UserError(f"{file}: line {number} should be {form}")
            labels.append((int(found[1]) - 1, parse(found[2]), parse(found[3])))
            numbers.append(number)
            rows.append(_features(found[5]))
            if not np.isfinite(list(rows[-1].values())).all():
                raise UserError(f"{file}: line {number} has a feature whose value is no number")
    frame = pd.DataFrame(labels, columns=VOWPAL_COLUMNS)
    if frame["cost"].max() <= 0 and frame["cost"].min() < 0:  # such a cost is minus a reward
        frame["cost"] = frame["cost"].where(frame["cost"] < -1, 1 + frame["cost"])
    return frame, np.array(numbers), rows


def _features(text: str) -> dict[str, float]:
    features: dict[str, float] = {}
    for part in text.split("|"):
        words = part.split()
        space, factor = "", ""
        if words and not part[0].isspace():  # a word that touches the bar is a namespace
            space, _, factor = words.pop(0).partition(":")
        for name, _, value in (word.partition(":") for word in words):
            key = f"{space}^{name}" if space else name
            features[key] = features.get(key, 0.0) + parse(value or "1") * parse(factor or "1")
    return features


def read_frame(
    file: Path, required: Sequence[str], decimal: str | None, missing: Sequence[str]
) -> tuple[pd.DataFrame, Integers, str]:
    """Return a file's table, the place of each row, and whether that is a "line" or a "row".

    pandas reads it, since a log may have a million rows.
    """
    if file.suffix.casefold() in PARQUET:
        with reading_with("pyarrow", file):
            frame = pd.read_parquet(file)
        return frame, np.arange(1, len(frame) + 1), "row"
    with as_text(file, MAX_LOG_BYTES) as text:
        top = list(itertools.islice(iter(lambda: text.readline(LONGEST_LINE), ""), HEADER_WITHIN))
        separator, line, names = first_row(file, top, list(map(column_key, required)))
        text.seek(0)
        for _ in range(line - 1):
            text.readline()
        try:
            with warnings.catch_warnings(action="error", category=pd.errors.ParserWarning):
                warnings.simplefilter("ignore", pd.errors.DtypeWarning)  # such columns are checked
                frame = pd.read_csv(
                    text,
                    sep=separator,
                    decimal=decimal or ".",
                    index_col=False,
                    skipinitialspace=True,
                    skip_blank_lines=False,
                    keep_default_na=False,
                    na_values=["", *missing],
                )
        except (pd.errors.ParserError, pd.errors.ParserWarning) as error:
            words = re.sub(r"line (\d+)", lambda at: f"line {int(at[1]) + line - 1}", str(error))
            cause = "a decimal comma or an open quote can cause that"
            raise UserError(
                f"{file}: a row does not fit the header, and {cause}: {words.strip()}"
            ) from None
    filled = frame.notna().any(axis=1).to_numpy()
    if separator == " ":
        short = filled & frame.iloc[:, sum(map(bool, names)) - 1].isna().to_numpy()
        if short.any():
            raise UserError(f"{file}: line {short.argmax() + line + 1} {SHORT_OF_CELLS}")
    frame = frame.set_axis(names, axis=1)  # pandas would rename a repeated one
    if not filled.all():
        frame = frame[filled]
    return frame, np.flatnonzero(filled) + line + 1, "line"
