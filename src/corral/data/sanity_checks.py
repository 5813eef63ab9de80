"""Signs that a table is not the labelled data that it is taken for."""

import re
from collections.abc import Collection
from typing import Any

import numpy as np

from corral.core.errors import UserError
from corral.core.protocols import Integers
from corral.data.columns import MISSING, gaps_in
from corral.data.headers import column_key, is_numbering
from corral.data.sheets import Sheet

SAY_NO_HEADER = "set header: false (or --no-header), and give columns by their number from 1"
ACTION = r"((chosen|logged|played)_?)?(action|arm|item|treatment)(_?(id|index|taken))?"
OUTCOME = r"reward|loss|cost|click(ed)?|outcome"
PROPENSITY = r"(.*_)?(propensity|p_?score|prob|probability)(_?score)?|p"


def refuse_data_as_header(sheet: Sheet, label: str, by_number: bool) -> None:
    """Refuse a header that looks like a row of data, since that row would be lost.

    A name looks like data if it is a number, or comes again in its own column. One such name
    proves nothing if the user gave it: a column called spam may hold spam. A user who gave only
    numbers may have no header, and then it takes a word above a column of numbers to show one.
    """
    if sheet.is_typed or is_numbering(sheet.values([name for name in sheet.written if name])):
        return
    is_number = np.isfinite(sheet.values(sheet.written))
    repeats_header, like_data, shows_header = np.ones(len(sheet.lines), bool), {}, False
    for place, name in enumerate(sheet.names):
        column = sheet.only(place)
        cells = column.cells(name)
        same = {cell for cell in set(cells) if column_key(cell) == name}
        repeats_header &= [cell in same for cell in cells] if same else False
        if name:
            like_data[name] = bool(same) or is_number[place]
        if by_number and not like_data.get(name, True) and name not in map(column_key, MISSING):
            present = column.values(cells)[~gaps_in(column, name, MISSING)]
            shows_header |= len(present) > 0 and bool(np.isfinite(present).all())
    if repeats_header.any() and not is_number.any():
        line = sheet.lines[repeats_header.argmax()]
        problem = f"its header is repeated on line {line}; remove that line"
        raise UserError(f"{sheet.file}: {problem}, or if that is data, {SAY_NO_HEADER}")
    others = [each for name, each in like_data.items() if name != label]
    if like_data.get(label) and 2 * sum(others) >= len(others) > 0:
        remedy = "rename the label's column"
    elif by_number and any(like_data.values()) and not shows_header:
        remedy = "give the label by its name"
    else:
        return
    raise UserError(
        f"{sheet.file}: seems to have no header; {SAY_NO_HEADER}. If it has one, {remedy}"
    )


def refuse_a_log(sheet: Sheet, label: str, ignore: Collection[str]) -> None:
    """Refuse a bandit log that was given as a labelled table.

    Learners would be ranked at imitating the policy that made the log.
    """
    names = [name for name in sheet.names if name not in ignore]
    action, outcome, propensity = (
        next((name for name in names if re.fullmatch(pattern, name)), None)
        for pattern in (ACTION, OUTCOME, PROPENSITY)
    )
    if action and propensity and label in (action, outcome):
        flag = "--loss" if outcome in ("loss", "cost") else "--reward"
        flags = f"--action {action} {flag} {outcome or 'COLUMN'} --propensity {propensity}"
        raise UserError(
            f"{sheet.file}: seems to be a bandit log; give corral advise {flags} in place of "
            f"--label. If it is labelled data, list {propensity!r} under ignore (or --ignore)"
        )


def gives_away(values: Any, classes: Integers) -> bool:
    """Say whether the class hardly ever changes, once the rows are sorted by these values."""
    order = np.lexsort((np.random.default_rng(0).random(len(values)), values))
    by_chance = len(classes) * (1 - np.square(np.bincount(classes) / len(classes)).sum())
    changes = np.count_nonzero(np.diff(classes[order])) - classes.max()
    return bool(by_chance >= 10 + 2 * classes.max() and changes < 0.1 * by_chance)
