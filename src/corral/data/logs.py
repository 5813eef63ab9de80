"""Reading and checking a bandit log."""

import contextlib
import logging
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from corral.core.contexts import MOST_PLACES
from corral.core.errors import UserError
from corral.core.limits import MAX_CELLS, MAX_CLASSES, MAX_FEATURES, MAX_LOG_BYTES
from corral.core.protocols import Floats, Integers
from corral.data import vowpal
from corral.data.columns import MISSING, categories, gaps_in, label_key
from corral.data.headers import column_key, parse
from corral.data.log_features import ColumnFeatures
from corral.data.offers import Offers, holds_lists, read_allowed, read_candidates
from corral.data.sanity_checks import SAY_NO_HEADER, refuse_data_as_header
from corral.data.sheets import Sheet, read_sheet, sheet_of

ROLES = "action", "loss", "propensity"
LISTS = "allowed", "candidates"
RENAMED = {f"context {name}": name for name in (*ROLES, *LISTS)}  # features with a role's name


@dataclass(frozen=True)
class Log:
    """For each round, the context, the action played, its loss and its probability."""

    source: str
    actions: list[str]  # as they are written, in the order of their numbers
    arms: Integers
    losses: Floats
    propensities: Floats
    table: ColumnFeatures | vowpal.SparseFeatures
    offers: Offers
    candidates: list[list[Any]] | None  # of each row; an action is then a place among them
    lines: Integers  # where each row is, for messages
    unit: str  # what `lines` counts
    ids: Floats | None  # of the decisions, which are no feature
    arguments: dict[str, Any]  # the keywords that it was read with, but for the defaults
    is_file: bool

    @property
    def names(self) -> list[str] | None:
        """The names of the features, if every context is a row of numbers."""
        if not isinstance(self.table, ColumnFeatures):
            return None
        columns = self.table.columns
        are_numbers = all(isinstance(each, np.ndarray) for each in columns.values())
        are_sparse_rows = sum(map(str.isdecimal, columns)) > MOST_PLACES
        return list(columns) if are_numbers and not are_sparse_rows else None

    def records(self) -> Iterator[dict[str, Any]]:
        """Yield each row's features as the log holds them, without its missing cells."""
        return self.table.records()

    def features(self) -> Floats:
        """Return the matrix [row, feature]. Numbers keep their scale, and text is one-hot."""
        width, limit = self.table.width(), min(MAX_FEATURES, MAX_CELLS // len(self.arms))
        if width > limit:
            problem = f"its {width:,} features pass the limit of {limit:,} for so many rows"
            raise UserError(f"{self.source}: {problem}; ignore some columns, or use fewer rows")
        for note in self.table.notes():
            logging.getLogger("corral").warning("%s: %s.", self.source, note)
        return self.table.matrix()

    def take(self, rows: Integers) -> "Log":
        """Return the log of some rows."""
        return replace(
            self,
            arms=self.arms[rows],
            losses=self.losses[rows],
            propensities=self.propensities[rows],
            table=self.table.take(rows),
            offers=replace(self.offers, menu_of_row=self.offers.menu_of_row[rows]),
            candidates=self.candidates and [self.candidates[row] for row in rows],
            lines=self.lines[rows],
            ids=None if self.ids is None else self.ids[rows],
        )

    def arms_among(self, actions: Iterable[Any], count: int) -> Integers:
        """Return each row's action as its place in `actions`, which lists at most `count`."""
        names = [label_key(str(each)) for each in actions]
        if len(set(names)) < len(names) or len(names) > count:
            raise UserError("actions should list one different action for each arm")
        if lacking := set(self.actions) - set(names):
            raise UserError(f"{self.source}: its action {min(lacking)!r} is not among the actions")
        return np.array(list(map(names.index, self.actions)))[self.arms]

    def arms_below(self, count: int) -> Integers:
        """Return the actions as a live learner's arms. Each must be a number below `count`.

        Vowpal Wabbit numbers its actions from 1, so its action 1 is the arm 0.
        """
        first = 1 if isinstance(self.table, vowpal.SparseFeatures) else 0
        for name in self.actions:
            if not (name.isdecimal() and int(name) - first < count):
                raise UserError(
                    f"{self.source}: the action {name!r} is not one of the arms, from {first}; "
                    "list the action of each arm in actions=[…]"
                )
        return np.array([int(name) - first for name in self.actions])[self.arms]


def read_log(
    source: "pd.DataFrame | str | PathLike[str]",
    action: str | int | None,
    reward: str | int | None,
    loss: str | int | None,
    propensity: str | float | None,
    ignore: Collection[str] = (),
    categorical: Collection[str] = (),
    missing: Sequence[str] | None = None,
    decimal: str | None = None,
    case: str | None = None,
    header: bool = True,
) -> Log:
    """Read a log from a DataFrame, from a table's file, or from Vowpal Wabbit's lines."""
    if reward is not None and loss is not None:
        raise UserError("give the column of rewards or that of losses, but not both")
    if decimal not in (None, ".", ",") or case not in (None, "fold", "keep"):
        raise UserError("decimal should be '.' or ',', and case should be 'fold' or 'keep'")
    ignore, categorical = _listed(ignore), _listed(categorical)
    missing = None if missing is None else _listed(missing)
    arguments = {
        "action": action,
        "reward": reward,
        "loss": loss,
        "propensity": propensity,
        "ignore": ignore or None,
        "categorical": categorical or None,
        "missing": missing,
        "decimal": decimal,
        "case": case,
        "header": None if header else False,
    }
    shared = _shared_propensity(propensity)
    given = action, loss if reward is None else reward, propensity
    wanted = [role if each is None else str(each) for role, each in zip(ROLES, given, strict=True)]
    if shared:
        wanted.pop()
    sheet, sparse = _open(source, wanted, decimal, header)
    if sparse:
        wanted, shared = vowpal.COLUMNS[:3], None
    places = [_place(sheet, each) for each in wanted]
    if len(set(places)) < len(places):
        raise UserError(f"{sheet.file}: the action, reward and propensity need a column each")

    if shared:
        propensities = np.full(len(sheet.lines), shared)
    else:
        propensities = _shares(sheet.only(places[2]), "must lie above 0, and at most at 1", 1e-100)
    if sparse:
        losses = _vowpal_losses(sheet.only(1), reward is not None, loss is not None)
    else:
        outcomes = _shares(sheet.only(places[1]), "must lie in [0, 1]; scale the column", 0)
        losses = outcomes if reward is None else 1 - outcomes

    taken = {*places, *(() if sparse else (_place(sheet, each) for each in ignore))}
    lists = {
        name: place
        for place, name in enumerate(sheet.names)
        if name in LISTS and place not in taken and holds_lists(sheet.only(place))
    }
    actions, arms, offers, candidates = _choices(sheet, places[0], lists, missing, case)
    notes: list[str] = []
    table: ColumnFeatures | vowpal.SparseFeatures
    if sparse:
        ids = None
        table = sparse.without(sheet.file, ignore) if ignore else sparse
    else:
        ids = None if "id" in categorical else _ids(sheet, source, taken)
        if ids is not None:
            taken.add(0)
        table = _features(sheet, taken | {*lists.values()}, categorical, missing, case, notes)
    log = Log(
        str(sheet.file),
        actions,
        arms,
        losses,
        propensities,
        table,
        offers,
        candidates,
        sheet.lines,
        sheet.unit,
        ids,
        {name: value for name, value in arguments.items() if value is not None},
        not isinstance(source, pd.DataFrame),
    )
    for note in notes:
        logging.getLogger("corral").warning("%s: %s.", log.source, note)
    return log


def _listed(names: Collection[Any]) -> list[str]:
    return [str(names)] if isinstance(names, str | int) else list(map(str, names))


def _shared_propensity(given: str | float | None) -> float | None:
    """Read one propensity for all the rows, such as 0.5 or 1/3, in place of a column."""
    if given is None or str(given).isdecimal():
        return None
    value = parse(str(given).replace(",", "."))
    with contextlib.suppress(ValueError, ZeroDivisionError, OverflowError):
        value = float(Fraction(str(given))) if "/" in str(given) else value
    if np.isnan(value):
        return None
    if not 0 < value <= 1:
        raise UserError(f"a propensity must lie above 0, and at most at 1, which {given} does not")
    return value


def _open(
    source: "pd.DataFrame | str | PathLike[str]",
    wanted: list[str],
    decimal: str | None,
    header: bool,
) -> tuple[Sheet, vowpal.SparseFeatures | None]:
    if isinstance(source, pd.DataFrame):
        return sheet_of(source, Path("the log"), decimal, 0), None
    if not isinstance(source, str | PathLike):
        raise UserError(f"a log should be a path or a DataFrame, not a {type(source).__name__}")
    if vowpal.is_vowpal(file := Path(source).expanduser()):
        return vowpal.read_vowpal(file)
    # A missing column is reported by `_place`, which can say what to do about it.
    required = wanted[:1] if wanted[1] == "loss" else wanted[:2]
    sheet = read_sheet(file, required, decimal, header, SAY_NO_HEADER, MAX_LOG_BYTES, 4 * MAX_CELLS)
    if header and all(each.isdecimal() for each in wanted):
        refuse_data_as_header(sheet, sheet.require(wanted[0]), by_number=True)
    return sheet, None


def _place(sheet: Sheet, column: str) -> int:
    """Find a column by its exact name, or else by any spelling of it, or by its number from 1."""
    if sheet.written.count(column) == 1:
        return sheet.written.index(column)
    key = column_key(column)
    if key == "loss" and "loss" not in sheet.names and "reward" in sheet.names:
        raise UserError(f"{sheet.file}: has no column of losses; name its column of rewards")
    try:
        name = sheet.require(column)
    except UserError as error:
        if key != "propensity":
            raise
        remedy = "name the column of propensities, or give one for all rows, as in --propensity 0.5"
        raise UserError(f"{error} ({remedy})") from None
    if key != name:
        return int(key) - 1
    sheet.column(name)  # refuses a name that two columns have
    return sheet.names.index(name)


def _shares(column: Sheet, rule: str, least: float) -> Floats:
    """Read a column of numbers from `least` to 1. True and False are 1 and 0."""
    (name,) = column.names
    values = column.values_of(name)
    if np.isnan(values).any():
        flags = np.array([each.casefold() for each in column.cells(name)], object)
        values = np.select([flags == "true", flags == "false"], [1.0, 0.0], values)
    values = column.numbers(name, values=values)
    if (faulty := (values < least) | (values > 1)).any():
        row = int(faulty.argmax())
        raise column.fault(row, name, f"{column.cells(name)[row]} {rule}")
    return values


def _vowpal_losses(column: Sheet, is_reward: bool, is_loss: bool) -> Floats:
    """Read costs that are losses, from 0 to 1, or else are minus rewards, from −1 to 0."""
    costs = column.numbers("cost")
    if not (is_reward or is_loss or costs.any()):
        raise UserError(
            f"{column.file}: every cost is 0; is that a success or a failure? Pass --loss cost if "
            "a failure would cost 1, or --reward cost if a success would cost -1"
        )
    losses = 1 + costs if is_reward or (not is_loss and costs.max() <= 0) else costs
    if (faulty := (losses < 0) | (losses > 1)).any():
        row, rule = int(faulty.argmax()), "all lie in [0, 1] as losses, or in [-1, 0] as rewards"
        raise column.fault(row, "cost", f"{costs[row]:g} does not fit; the costs must {rule}")
    return losses


def _choices(
    sheet: Sheet, place: int, lists: dict[str, int], missing: list[str] | None, case: str | None
) -> tuple[list[str], Integers, Offers, list[list[Any]] | None]:
    """Return the actions' names, the arm that each row played, its offers and its candidates."""
    column, name = sheet.only(place), sheet.names[place]
    gaps = gaps_in(column, name, MISSING if missing is None else missing)
    if missing is None and np.isnan(column.values_of(name)[~gaps]).any():
        gaps = gaps_in(column, name, ())  # among names, NA may well be one
    if gaps.any():
        row = int(gaps.argmax())
        cell = column.cells(name)[row]
        raise column.fault(
            row, name, f"{cell!r} stands for a missing action" if cell else "the cell is empty"
        )
    arms, spellings = categories(column, name, case, False)
    actions = list(map(label_key, spellings))
    if "candidates" in lists and any(sheet.only(lists["candidates"]).cells("candidates")):
        for arm, each in enumerate(actions):
            if not (each.isdecimal() and len(each) < 10):
                problem = f"{each!r} should be the place of a candidate in its list, from 0"
                raise column.fault(int((arms == arm).argmax()), name, problem)
        arms = np.array(list(map(int, actions)))[arms]
        candidates, offers = read_candidates(sheet.only(lists["candidates"]), arms)
        actions = list(map(str, range(offers.menus.shape[1])))
        if "allowed" in lists:
            offers = offers.within(read_allowed(sheet.only(lists["allowed"]), list(actions), arms))
        return actions, arms, offers, candidates
    if len(actions) > MAX_CLASSES:
        problem = f"has {len(actions):,} actions, above the limit of {MAX_CLASSES:,}"
        raise UserError(f"{sheet.file}: {problem}")
    if "allowed" in lists:
        return actions, arms, read_allowed(sheet.only(lists["allowed"]), actions, arms), None
    return actions, arms, Offers.of_all(len(arms), len(actions)), None


def _features(
    sheet: Sheet,
    taken: set[int],
    categorical: list[str],
    missing: list[str] | None,
    case: str | None,
    notes: list[str],
) -> ColumnFeatures:
    """Read the columns that have no other role. It empties the sheet, to free its memory."""
    as_text = {_place(sheet, each) for each in categorical}
    table = ColumnFeatures(len(sheet.lines))
    for place, written in enumerate(sheet.written):
        column, name = sheet.only(place), RENAMED.get(written, written)
        sheet.columns[place] = None
        if place in taken:
            continue
        if name in table.columns:
            raise UserError(f"{sheet.file}: two columns are called {name!r}")
        if name:
            table.add(name, column, place in as_text, missing, case)
        elif any(column.cells("")):
            notes.append("left out a column that has no name")
    return table


def _ids(sheet: Sheet, source: Any, taken: set[int]) -> Floats | None:
    """Return the first column if it holds the decisions' ids, as a saved `take_log` does."""
    if sheet.written[0] != "id" or 0 in taken:
        return None
    if isinstance(source, pd.DataFrame) and not isinstance(source.index, pd.RangeIndex):
        return None  # its ids are still its index
    ids = sheet.only(0).values_of("id")
    are_whole = np.isfinite(ids).all() and (ids % 1 == 0).all()
    return ids if are_whole and len(np.unique(ids)) == len(ids) else None
