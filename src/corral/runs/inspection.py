"""What can be read from the learners of a run. Each thing is optional, for any class."""

from typing import Any

import numpy as np

from corral.algorithms.adapters import unwrap
from corral.core.policies import PolicyClass
from corral.simulate.exact import Game
from corral.simulate.leaping import LeapingGame


def _shown(owner: object, name: str) -> Any:
    return getattr(unwrap(owner), name, None)


def diagnostics(game: Game | LeapingGame) -> dict[str, float]:
    """Further columns of a run: a master's own report, oracle calls, and caps on exploration."""
    report: dict[str, float] = getattr(game.learner, "report", dict)()
    row = {name: float(value) for name, value in report.items()}
    oracles = [_shown(base, "policies") for base in game.bases]
    if isinstance(game, LeapingGame):  # its oracle calls are not the algorithm's
        row["leaps"] = game.leaps
    elif calls := [each.oracle_calls for each in oracles if isinstance(each, PolicyClass)]:
        row["oracle_calls"] = int(sum(calls))
    if caps := [cap for base in game.bases if (cap := _shown(base, "capped")) is not None]:
        row["capped"] = int(any(caps))
    return row


def standing(master: object, place: int) -> dict[str, float]:
    """The chance, learning rate and threshold that a master now gives to one base."""
    columns = {
        "probability": _shown(master, "probabilities"),
        "rate": _shown(master, "rates"),
        "threshold": _shown(_shown(master, "band"), "thresholds"),
    }
    return {name: np.nan if each is None else float(each[place]) for name, each in columns.items()}
