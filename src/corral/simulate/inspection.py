"""Reading the state of a run's learners. A class need not show any of it."""

from typing import Any

import numpy as np

from corral.algorithms.adapters import unwrap
from corral.algorithms.policies import PolicyClass
from corral.simulate.assembly import AnyGame
from corral.simulate.leaping import LeapingGame
from corral.simulate.skipping import SkippingGame
from corral.user_code.guards import Counted


def _shown(owner: object, name: str) -> Any:
    return getattr(unwrap(owner), name, None)


def outcome_of(game: AnyGame) -> dict[str, float]:
    """Return a run's columns: regret, a master's report, oracle calls and caps on exploration."""
    report = game.learner.report() if hasattr(game.learner, "report") else {}
    row = {"regret": float(game.regret)} | {name: float(value) for name, value in report.items()}
    oracles = [_shown(base, "policies") for base in game.bases]
    if isinstance(game, LeapingGame):  # its oracle calls are not the algorithm's
        row["leaps"] = game.leaps
    elif isinstance(game, SkippingGame):
        row["losses"] = game.losses
    elif calls := [each.oracle_calls for each in oracles if isinstance(each, PolicyClass)]:
        row["oracle_calls"] = int(sum(calls))
    if caps := [cap for base in game.bases if (cap := _shown(base, "capped")) is not None]:
        row["capped"] = int(any(caps))
    return row


def master_columns(master: object, place: int) -> dict[str, float]:
    """Return the probability, learning rate and threshold that a master now gives to one base."""
    columns = {
        "probability": _shown(master, "probabilities"),
        "rate": _shown(master, "rates"),
        "threshold": _shown(_shown(master, "band"), "thresholds"),
    }
    return {name: np.nan if each is None else float(each[place]) for name, each in columns.items()}


def draws(game: AnyGame) -> list[float]:
    """Return how often each base has been drawn. Under leaping it is the expected number."""
    if isinstance(game, LeapingGame | SkippingGame):
        return list(game.draws[: len(game.bases)].tolist())
    if isinstance(game.bases[0], Counted):
        return [getattr(base, "times_drawn", np.nan) for base in game.bases]
    band = _shown(game.learner, "band")
    return [game.round] if band is None else list(band.draws.tolist())


def probabilities(game: AnyGame) -> list[float]:
    """Return the master's probability of drawing each base, or NaNs if it does not show them."""
    shown = _shown(game.learner, "probabilities")
    if shown is None and isinstance(game, LeapingGame | SkippingGame):
        shown = game.learner.law()
    try:
        shown = np.array(shown, float)
    except (TypeError, ValueError):
        shown = np.zeros(0)
    return list(shown.tolist()) if shown.shape == (len(game.bases),) else [np.nan] * len(game.bases)
