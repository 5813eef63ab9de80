"""Signs that a table is not the labelled data that it is taken for."""

import math
import re
from collections.abc import Collection
from typing import Any

import numpy as np

from corral.core.errors import UserError
from corral.core.protocols import Integers
from corral.data.headers import column_key, only_counts, parse
from corral.data.sheets import Sheet

SAY_NO_HEADER = "set header: false (or --no-header), and give columns by their number from 1"
ACTION = r"((chosen|logged|played)_?)?(action|arm|item|treatment)(_?(id|index|taken))?"
OUTCOME = r"reward|loss|cost|click(ed)?|outcome"
PROPENSITY = r"(.*_)?(propensity|p_?score|prob|probability)(_?score)?|p"


def refuse_data_as_header(sheet: Sheet, label: str, by_number: bool) -> None:
    """A first row of data would be lost, if it were taken for names.

    A name looks like data if it is a number, or comes again in its own column. One such name
    proves nothing: a column called spam may hold spam.
    """
    names = [name.replace("_", "-") for name in sheet.names]
    if only_counts(sheet.values([name for name in names if name])):
        return
    repeats, like_data = np.ones(len(sheet.lines), bool), {}
    for name, written, column in zip(sheet.names, names, sheet.columns, strict=True):
        same = [cell for cell in set(column.tolist()) if column_key(cell) == name]
        repeats &= np.isin(column, same) if same else False
        if name:
            like_data[name] = bool(same) or math.isfinite(parse(written))
    for line in sheet.lines[repeats][:1]:
        if not any(math.isfinite(parse(name)) for name in names):
            problem = f"its header is repeated on line {line}; remove that line"
            raise UserError(f"{sheet.file}: {problem}, or if that is data, {SAY_NO_HEADER}")
    others = [each for name, each in like_data.items() if name != label]
    own = like_data.get(label, False)
    if 2 * sum(others) >= len(others) > 0 if own else by_number and all(others):
        named = "rename the label's column" if own else "give the label by its name"
        advice = f"{SAY_NO_HEADER}. If it has one, {named}"
        raise UserError(f"{sheet.file}: seems to have no header; {advice}")


def refuse_a_log(sheet: Sheet, label: str, ignore: Collection[str]) -> None:
    """Learners would be ranked at imitating the logger."""
    names = [name for name in sheet.names if name not in ignore]
    action, outcome, chance = (
        next((name for name in names if re.fullmatch(pattern, name)), None)
        for pattern in (ACTION, OUTCOME, PROPENSITY)
    )
    if action and chance and label in (action, outcome):
        flag = "--loss" if outcome in ("loss", "cost") else "--reward"
        flags = f"--action {action} {flag} {outcome or 'COLUMN'} --propensity {chance}"
        raise UserError(
            f"{sheet.file}: seems to be a bandit log; give corral advise {flags} in place of "
            f"--label. If it is labelled data, list {chance!r} under ignore (or --ignore)"
        )


def gives_away(values: Any, classes: Integers) -> bool:
    """Whether the class hardly ever changes, once the rows are sorted by these values."""
    order = np.lexsort((np.random.default_rng(0).random(len(values)), values))
    by_chance = len(classes) * (1 - np.square(np.bincount(classes) / len(classes)).sum())
    changes = np.count_nonzero(np.diff(classes[order])) - classes.max()
    return bool(by_chance >= 10 + 2 * classes.max() and changes < 0.1 * by_chance)
