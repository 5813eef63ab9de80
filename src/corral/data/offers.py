"""What each round of a log could choose from: some of the actions, or a list of candidates."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from corral.core.errors import UserError
from corral.core.limits import MAX_CANDIDATES, MAX_CELLS
from corral.core.protocols import Integers
from corral.data.cells import TypedCells
from corral.data.columns import label_key
from corral.data.sheets import Sheet


@dataclass(frozen=True)
class Offers:
    """The arms that were possible in each row. Rows that had the same ones share a `menu`."""

    menus: Any  # booleans [menu, arm]
    menu_of_row: Integers

    @classmethod
    def of_all(cls, rows: int, arms: int) -> "Offers":
        return cls(np.ones((1, arms), bool), np.zeros(rows, np.int64))

    def within(self, other: "Offers") -> "Offers":
        """Keep the arms that another offer has too."""
        both = np.c_[self.menu_of_row, other.menu_of_row]
        pairs, menu_of_row = np.unique(both, axis=0, return_inverse=True)
        theirs = other.menus[pairs[:, 1], : self.menus.shape[1]]
        return Offers(self.menus[pairs[:, 0]] & theirs, menu_of_row)

    def counts(self) -> Integers:
        return np.asarray(self.menus.sum(axis=1)[self.menu_of_row])


def holds_lists(column: Sheet) -> bool:
    """Say whether a column holds lists, or nothing. If not, it is a feature like any other."""
    return next(filter(None, column.cells(column.names[0])), "[").startswith(("[", "("))


def _lists(column: Sheet) -> Iterator[list[Any] | None]:
    """Yield the list in each cell, which is JSON or already a list, or None for an empty cell."""
    (name,), (cells,) = column.names, column.columns
    if isinstance(cells, TypedCells):
        held = cells.series.astype(object).where(cells.series.notna(), "").tolist()
    else:
        held = cells.tolist()
    parsed: dict[str, Any] = {"": None}  # rows often offer the same list, and then share it
    for row, cell in enumerate(held):
        if not isinstance(cell, str):
            cell = json.dumps(cell, default=lambda each: np.asarray(each).tolist())
        if cell not in parsed:
            try:
                parsed[cell] = json.loads(cell)
            except (ValueError, RecursionError):
                parsed[cell] = None
            if not (isinstance(parsed[cell], list) and parsed[cell]):
                raise column.fault(
                    row, name, f"{cell[:40]!r} should be JSON, of a list that is not empty"
                )
        yield parsed[cell]


def read_allowed(column: Sheet, actions: list[str], arms: Integers) -> Offers:
    """Read the actions that each row allowed. Those that were never played join `actions`."""
    places = {name: place for place, name in enumerate(actions)}
    menus: dict[tuple[int, ...], int] = {(): 0}  # the first allows every action
    menu_of_row = np.zeros(len(arms), np.int64)
    for row, allowed in enumerate(_lists(column)):
        menu = tuple(places.setdefault(label_key(str(each)), len(places)) for each in allowed or ())
        if menu and arms[row] not in menu:
            problem = f"lacks the action that was played, {actions[arms[row]]!r}"
            raise column.fault(row, column.names[0], problem)
        menu_of_row[row] = menus.setdefault(menu, len(menus))
    if len(menus) * len(places) > 4 * MAX_CELLS:
        raise UserError(f"{column.file}: has too many different lists of actions; use fewer rows")
    actions[:] = places
    table = np.zeros((len(menus), len(places)), bool)
    for menu, number in menus.items():
        table[number, list(menu) or slice(None)] = True
    return Offers(table, menu_of_row)


def read_candidates(column: Sheet, chosen: Integers) -> tuple[list[list[Any]], Offers]:
    """Read each row's candidates, of which the one at the place `chosen` was played."""
    candidates, name = [], column.names[0]
    for row, each in enumerate(_lists(column)):
        if not each or len(each) > MAX_CANDIDATES or not all(map(_is_candidate, each)):
            rule = (
                f"1 to {MAX_CANDIDATES:,} candidates, each a dict of features or a list of numbers"
            )
            raise column.fault(row, name, f"should list {rule}")
        if chosen[row] >= len(each):
            problem = f"has {len(each)} candidates, so none at the action's place, {chosen[row]}"
            raise column.fault(row, name, f"{problem}; places count from 0")
        candidates.append(each)
    counts = np.array(list(map(len, candidates)))
    return candidates, Offers(np.tri(counts.max(), dtype=bool), counts - 1)


def _is_candidate(candidate: Any) -> bool:
    if isinstance(candidate, dict):
        candidate = [each for each in candidate.values() if not isinstance(each, str | None)]
    return isinstance(candidate, list) and all(
        isinstance(each, int | float) and abs(each) < 1e300 for each in candidate
    )
