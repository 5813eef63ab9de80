"""Reading and checking a bandit log, and making one from a live learner's decisions."""

import json
import logging
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from corral.core.contexts import Vectoriser
from corral.core.errors import UserError
from corral.core.limits import MAX_CELLS, MAX_CLASSES, MAX_FEATURES
from corral.core.protocols import Floats, Integers
from corral.data.features import MISSING, Encoding, is_numeric
from corral.data.headers import column_key
from corral.data.log_formats import VOWPAL_COLUMNS, is_vowpal, read_frame, read_vowpal
from corral.data.sheets import Sheet

COMMONEST = 32  # the values of a column of text that become features
ROLES = "action", "loss", "propensity"
RENAMED = {f"context {name}": name for name in ROLES}  # features that have a role's name
HASHED_PLACES = 128  # for the features of Vowpal Wabbit's format


@dataclass(frozen=True)
class Log:
    """For each round, the context, the action played, its loss and its probability."""

    source: str
    actions: list[str]  # as they are written, in the order of their numbers
    arms: Integers
    losses: Floats
    propensities: Floats
    columns: dict[str, Any]  # by the user's name: numbers with NaN for gaps, or a pd.Categorical
    named_rows: list[dict[str, float]] | None = None  # in place of columns
    held: pd.DataFrame | None = None  # the features, if the log was a DataFrame
    candidates: list[list[Any]] | None = None  # of each row; an action is then a place among them

    def records(self) -> Iterator[dict[str, Any]]:
        """Yield each row's features as the log holds them, without its missing cells."""
        if self.named_rows is not None:
            yield from self.named_rows
            return
        table = self.held
        if table is None:
            table = pd.DataFrame(self.columns, range(len(self.arms)))
        for _, *row in table.itertuples(name=None):
            yield {k: v for k, v in zip(table, row, strict=True) if pd.isna(v) is not True}

    @property
    def names(self) -> list[str] | None:
        """The names of the features, if every context is a row of numbers."""
        numeric = all(isinstance(each, np.ndarray) for each in self.columns.values())
        return list(self.columns) if numeric and self.named_rows is None else None

    def contexts(self) -> Iterable[Any]:
        """Return the contexts for a live learner: rows if there are `names`, and else dicts."""
        if self.named_rows is not None:
            return self.named_rows
        if self.names is not None:
            return self.features()
        filled = {name: _with_gaps_filled(each) for name, each in self.columns.items()}
        rows = zip(*filled.values(), strict=True)
        # Missing text is NaN, which is not equal to itself, and is left out.
        return ({k: v for k, v in zip(filled, row, strict=True) if v == v} for row in rows)

    def features(self) -> Floats:
        """Return the matrix [row, feature]. Numbers keep their scale, and text is one-hot."""
        if self.named_rows is not None:
            self._check_width(HASHED_PLACES)
            vectoriser = Vectoriser(min(HASHED_PLACES, len(set().union(*self.named_rows)) or 1))
            return np.array(list(map(vectoriser, self.named_rows)))
        one_hot = {
            name: _common_codes(each)
            for name, each in self.columns.items()
            if isinstance(each, pd.Categorical)
        }
        width = len(self.columns) - len(one_hot) + sum(map(len, one_hot.values()))
        self._check_width(width)
        features, places = np.empty((len(self.arms), width)), iter(range(width))
        for name, column in self.columns.items():
            if name in one_hot:
                for code in one_hot[name]:
                    features[:, next(places)] = column.codes == code
            else:
                features[:, next(places)] = _with_gaps_filled(column)
        return features

    def _check_width(self, width: int) -> None:
        if width > (limit := min(MAX_FEATURES, MAX_CELLS // len(self.arms))):
            problem = f"its {width:,} features pass the limit of {limit:,} for so many rows"
            raise UserError(f"{self.source}: {problem}; ignore some columns, or use fewer rows")

    def arms_below(self, count: int) -> Integers:
        """Return the actions as a live learner's arms. Each must be a number below `count`."""
        for name in self.actions:
            if not (name.isdecimal() and int(name) < count):
                raise UserError(
                    f"{self.source}: the action {name!r} is not one of the arms, from 0"
                )
        return np.array(list(map(int, self.actions)))[self.arms]


def _with_gaps_filled(column: Any) -> Any:
    if isinstance(column, pd.Categorical) or not (gaps := np.isnan(column)).any():
        return column
    return np.where(gaps, 0.0 if gaps.all() else np.nanmean(column), column)


def _common_codes(column: "pd.Categorical[Any]") -> list[int]:
    counts = Counter(column.codes[column.codes >= 0].tolist()).most_common(COMMONEST)
    return sorted(code for code, count in counts if count > max(1, len(column) // 1000))


def read_log(
    source: "pd.DataFrame | str | PathLike[str]",
    action: str | int | None,
    reward: str | int | None,
    loss: str | int | None,
    propensity: str | int | None,
    ignore: Collection[str] = (),
    categorical: Collection[str] = (),
    missing: Sequence[str] = MISSING,
    decimal: str | None = None,
    case: str | None = None,
) -> Log:
    """Read a log from a DataFrame, or from a file of CSV, Parquet or Vowpal Wabbit's lines.

    The last needs no names of columns.
    """
    if reward is not None and loss is not None:
        raise UserError("give the column of rewards or that of losses, but not both")
    wanted = [
        str(action or "action"),
        str(reward or loss or "loss"),
        str(propensity or "propensity"),
    ]
    named_rows = None
    if isinstance(source, pd.DataFrame):
        table = _Table(
            Path("the log"), source, np.arange(len(source)), decimal, case, missing, "row"
        )
    elif is_vowpal(file := Path(source).expanduser()):
        frame, lines, named_rows = read_vowpal(file)
        table = _Table(file, frame, lines, None, None, missing)
        wanted, reward = VOWPAL_COLUMNS, None
    else:
        frame, lines, unit = read_frame(file, wanted, decimal, missing)
        table = _Table(file, frame, lines, decimal, case, missing, unit)
    if wanted[1] == "loss" and "loss" not in table.names and "reward" in table.names:
        raise UserError(f"{table.file}: has no column of losses; name its column of rewards")
    roles = list(map(table.find, wanted))
    if len(set(roles)) < 3:
        raise UserError(f"{table.file}: the action, reward and propensity need a column each")
    propensities, outcomes = table.numbers(roles[2]), table.numbers(roles[1])
    table.require(
        roles[2], (propensities > 0) & (propensities <= 1), "must lie above 0, and at most at 1"
    )
    table.require(
        roles[1], (outcomes >= 0) & (outcomes <= 1), "must lie in [0, 1]; scale the column"
    )
    actions, arms = table.actions(roles[0])
    marked_as_text = source.attrs.get("text", ()) if isinstance(source, pd.DataFrame) else ()
    as_text = {*map(table.find, _listed(categorical)), *map(column_key, marked_as_text)}
    others = {*roles, "candidates", "allowed", *map(table.find, _listed(ignore))}
    names = {
        RENAMED.get(table.written[n], table.written[n]): n for n in table.feature_names(others)
    }
    columns = {key: table.feature(name, name in as_text) for key, name in names.items()}
    held = candidates = None
    if isinstance(source, pd.DataFrame):
        held = pd.DataFrame({key: table.series(n) for key, n in names.items()}, source.index)
    if "candidates" in table.names:
        candidates = list(map(json.loads, table.series("candidates")))
    losses = outcomes if reward is None else 1 - outcomes
    log = Log(
        str(table.file), actions, arms, losses, propensities, columns, named_rows, held, candidates
    )
    for note in *table.notes, *_notes_on_propensities(log):
        logging.getLogger("corral").warning("%s: %s.", log.source, note)
    return log


def _listed(names: Collection[Any]) -> list[str]:
    return [names] if isinstance(names, str) else list(map(str, names))


class _Table:
    """A log's columns, with the line of each row for messages."""

    def __init__(
        self,
        file: Path,
        frame: pd.DataFrame,
        lines: Integers,
        decimal: str | None,
        case: str | None,
        missing: Sequence[str],
        unit: str = "line",
    ) -> None:
        if frame.empty:
            raise UserError(f"{file}: has no rows")
        self.file, self.frame, self.notes = file, frame, list[str]()
        self.names = [re.sub(r"^unnamed:_\d+$", "", column_key(str(each))) for each in frame]
        self.written = dict(zip(self.names, map(str, frame.columns), strict=True))
        self.outline = Sheet(file, self.names, [], lines, ",", decimal, unit)  # with no cells
        self.encoding = Encoding("", (), (), case, missing, False)

    def find(self, column: str) -> str:
        return self.outline.require(column)

    def series(self, name: str) -> "pd.Series[Any]":
        if self.names.count(name) > 1:
            raise UserError(f"{self.file}: two columns are called {name!r}")
        return self.frame.iloc[:, self.names.index(name)]

    def sheet(self, name: str) -> Sheet:
        """Return one column as text, to be read as that of any other file is."""
        cells = self.series(name).astype("string").fillna("").str.strip().str.normalize("NFC")
        return self.outline.with_column(name, cells.to_numpy(object))

    def require(self, name: str, valid: Any, rule: str) -> None:
        """Refuse the first row of a column that is not marked as `valid`."""
        if not valid.all():
            row = int(valid.argmin())
            cell = self.series(name).iloc[row]
            problem = "the cell is empty" if pd.isna(cell) or cell == "" else f"{cell} {rule}"
            raise self.outline.fault(row, name, problem)

    def numbers(self, name: str) -> Floats:
        if pd.api.types.is_numeric_dtype(series := self.series(name)):
            return series.to_numpy(float, na_value=np.nan)
        sheet = self.sheet(name)
        return sheet.numbers(name, self.encoding.gaps(sheet, name))

    def categories(self, name: str) -> "pd.Categorical[Any]":
        sheet = self.sheet(name)
        codes, gaps = self.encoding.codes(sheet, name), self.encoding.gaps(sheet, name)
        used, first = np.unique(codes[~gaps], return_index=True)
        written = [re.sub(r"^(\d+)\.0$", r"\1", each) for each in sheet.columns[0][~gaps][first]]
        return pd.Categorical.from_codes(
            np.where(gaps, -1, used.searchsorted(codes)), pd.Index(written)
        )

    def actions(self, name: str) -> tuple[list[str], Integers]:
        column = self.categories(name)
        self.require(name, column.codes >= 0, "stands for a missing action")
        if (count := len(column.categories)) > MAX_CLASSES:
            raise UserError(
                f"{self.file}: has {count:,} actions, above the limit of {MAX_CLASSES:,}"
            )
        return list(column.categories), column.codes.astype(np.int64)

    def feature_names(self, others: set[str]) -> Iterator[str]:
        if any(
            not name and self.frame.iloc[:, k].notna().any() for k, name in enumerate(self.names)
        ):
            self.notes.append("left out a column that has no name")
        return (name for name in self.names if name and name not in others)

    def feature(self, name: str, as_text: bool) -> Any:
        if not (as_text or pd.api.types.is_numeric_dtype(self.series(name))):
            sheet = self.sheet(name)
            as_text = not is_numeric(sheet, name, self.encoding.gaps(sheet, name))
        if as_text:
            column = self.categories(name)
            if len(column.categories) > COMMONEST:
                self.notes.append(
                    f"{name!r} has {len(column.categories):,} values, so rare ones may be left out"
                )
            return column
        values = self.numbers(name)
        self.require(name, ~np.isinf(values), "is not a finite number")
        if gaps := np.isnan(values).sum():
            self.notes.append(f"filled {gaps:,} missing cells of {name!r} with its mean")
        return values


def _notes_on_propensities(log: Log) -> Iterator[str]:
    """Point out propensities that are at odds with how often the actions were played.

    If an action is always possible, then the importance weights 1/p of its rounds add up to about
    the number of all rounds.
    """
    rows, weights = len(log.arms), 1 / log.propensities
    totals, squares = (np.bincount(log.arms, each) for each in (weights, weights * (weights - 1)))
    # A total that is too low shows too little of its own spread, so allow for the true one.
    spread = np.sqrt(squares * np.maximum(1, rows / totals) + 1)
    off = np.where(abs(totals - rows) > 0.05 * rows, abs(totals - rows) / spread, 0)
    if off.max() > 4.5:
        arm = off.argmax()
        yield (
            f"the propensities are at odds with how often the actions were played. Weighted by "
            f"them, the rounds of the action {log.actions[arm]!r} add up to {totals[arm]:,.0f}, "
            f"and should come to about {rows:,}. They may be wrong, or some action may not always "
            "have been possible, and either would bias the result"
        )


def as_table(entries: Sequence[tuple[int, Any, Any, float, float]]) -> pd.DataFrame:
    """Turn a live learner's (id, context, action, loss, propensity) into a log for `read_log`."""
    contexts = pd.DataFrame([_cells(entry[1]) for entry in entries], index=range(len(entries)))
    contexts = contexts.fillna(dict.fromkeys(contexts.select_dtypes("number"), 0.0))
    outcomes = pd.DataFrame([each[2:] for each in entries], columns=list(ROLES))
    contexts = contexts.rename(columns={name: new for new, name in RENAMED.items()})
    ids = pd.Index([entry[0] for entry in entries], name="id")
    table = pd.concat([contexts, outcomes], axis=1).set_axis(ids)
    # So that text such as a postcode is not read back as a number.
    text = (name for name in contexts if pd.api.types.is_string_dtype(contexts[name].dropna()))
    table.attrs["text"] = list(map(str, text))
    return table


def _cells(context: Any) -> Mapping[Any, Any]:
    if isinstance(context, Mapping):
        return context
    if hasattr(context, "tocoo"):
        context = context.toarray()
    values = () if context is None else np.ravel(np.array(context, object))
    return {f"x{place}": value for place, value in enumerate(values)}
