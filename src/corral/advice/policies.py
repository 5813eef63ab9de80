"""Evaluating a user's policy on a log."""

import math
import unicodedata
from array import array
from collections.abc import Callable, Iterator, Mapping
from numbers import Real
from typing import Any

import numpy as np

from corral.advice.answers import PolicyValue
from corral.advice.estimates import FEW, doubly_robust
from corral.advice.loss_model import LossModel
from corral.core.errors import UserError
from corral.core.limits import MAX_CELLS, MAX_FEATURES
from corral.core.protocols import Floats, Integers
from corral.core.schema import unknown
from corral.data.columns import label_key
from corral.data.logs import Log

Policy = Callable[[dict[str, Any]], Any]
PAIRS_AT_ONCE = 2**16  # of a row and an action


class Row(dict[str, Any]):
    """A row's features. It also answers to "allowed", "candidates" and a decision's "id".

    Those are not among its keys, so it can be handed to a learner as a context.
    """

    offered: dict[str, Any]

    def __missing__(self, key: str) -> Any:
        return self.offered[key]

    def get(self, key: str, default: Any = None) -> Any:
        return super().get(key, self.offered.get(key, default))


class WholeNumber(float):
    """A whole number of a log, which refuses to be compared with the text that it may have been."""

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str) and other.isdecimal():
            raise UserError(
                f"the policy compares the number {self:.0f} with the text {other!r}. To read a "
                "column of the log as text, list it in categorical=[…]"
            )
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        equal = self.__eq__(other)
        return equal if equal is NotImplemented else not equal

    __hash__ = float.__hash__


def value_of(log: Log, policy: Policy, seed: int) -> PolicyValue:
    """Estimate a policy's mean loss, and refuse a policy of which the log says too little."""
    count = len(log.arms)
    fits = log.table.width() <= min(MAX_FEATURES, MAX_CELLS // count)
    model = LossModel(log, log.table.matrix() if fits else np.zeros((count, 0)), seed)
    of_played, direct = np.zeros(count), np.zeros(count)
    for rows, arms, chances in _choices(log, policy):
        np.add.at(of_played, rows, chances * (arms == log.arms[rows]))
        np.add.at(direct, rows, chances * model.predict(rows, arms))
    fitted = model.predict(np.arange(count), log.arms)
    found = doubly_robust(of_played / log.propensities, log.losses, fitted, direct)
    if (matches := np.count_nonzero(of_played)) < FEW:
        problem = f"only {matches} of its {count:,} rows played an action that the policy would"
    elif not found.is_supported or (found.unseen and log.propensities.min() == 1):
        problem = f"by its propensities, it lacks about {found.unseen:.0%} of the policy's play"
    else:
        return PolicyValue(found.loss, found.low, found.high, count)
    raise UserError(
        f"{log.source}: cannot support this policy: {problem}. Log more rounds, from a policy that "
        "gives every action a chance"
    )


def _choices(log: Log, policy: Policy) -> Iterator[tuple[Integers, Integers, Floats]]:
    """Ask the policy about each row. Yield batches of rows, arms and their positive chances."""
    arm_of = _Arms(log)
    as_written = [int(each) if _is_plain_number(each) else each for each in log.actions]
    menus, menu_of_row = log.offers.menus, log.offers.menu_of_row.tolist()
    allowed = [[as_written[arm] for arm in np.flatnonzero(menu)] for menu in menus]
    rows, arms, chances = array("q"), array("q"), array("d")
    for row, record in enumerate(log.records()):
        features, menu = Row(record), menu_of_row[row]
        for name, value in record.items():
            if type(value) is float and value.is_integer():
                features[name] = WholeNumber(value)
        features.offered = {"allowed": list(allowed[menu])}
        if log.candidates:
            features.offered["candidates"] = log.candidates[row]
        if log.ids is not None:
            features.offered["id"] = WholeNumber(log.ids[row])
        try:
            answer = policy(features)
        except Exception as error:
            error.add_note(
                f"The policy raised this at {log.unit} {log.lines[row]} of {log.source}."
            )
            raise
        try:
            for action, chance in _as_chances(answer):
                if not menus[menu, arm := arm_of(action)]:
                    raise UserError(f"{action!r}, which was not on offer; see row['allowed']")
                rows.append(row)
                arms.append(arm)
                chances.append(chance)
        except UserError as error:
            where = f"{log.source}: {log.unit} {log.lines[row]}"
            raise UserError(f"{where}: the policy gave {error}") from None
        if len(rows) >= PAIRS_AT_ONCE or row == len(menu_of_row) - 1:
            yield np.array(rows), np.array(arms), np.array(chances)
            del rows[:], arms[:], chances[:]


def _is_plain_number(name: str) -> bool:
    return name.removeprefix("-").isdecimal() and str(int(name)) == name


def _as_chances(answer: Any) -> list[tuple[Any, float]]:
    if not isinstance(answer, Mapping):
        return [(answer, 1.0)]
    values = answer.values()
    are_numbers = all(isinstance(each, float | Real | np.bool_) for each in values)
    are_chances = are_numbers and min(values, default=0) >= 0
    if not (are_chances and math.isclose(total := sum(values), 1, abs_tol=0.011)):
        raise UserError(f"{answer!r:.80}, but chances must be numbers from 0 that add up to 1")
    return [(action, chance / total) for action, chance in answer.items() if chance]


class _Arms:
    """The arm of each action that a policy may name."""

    def __init__(self, log: Log) -> None:
        self.names = log.actions
        played = range(len(log.actions)) if log.candidates else np.unique(log.arms).tolist()
        self.arms = {log.actions[arm]: arm for arm in played}

    def __call__(self, action: Any) -> int:
        if (name := str(action)) not in self.arms:
            key = label_key(unicodedata.normalize("NFC", name.strip()))
            if key not in self.arms:
                hint = unknown("action", name[:80], self.names[:30]).partition("; ")[2]
                raise UserError(
                    f"{action!r:.80}, which the log never plays, so cannot support; {hint}"
                )
            self.arms[name] = self.arms[key]
        return self.arms[name]
