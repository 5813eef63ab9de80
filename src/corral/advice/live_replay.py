"""Replaying `auto` on a log whose rounds offer different actions, which only it can follow."""

import numpy as np

from corral.core.errors import UserError
from corral.core.protocols import Floats, Integers
from corral.core.seeds import stream
from corral.data.logs import Log
from corral.live.auto import auto


def replays(
    log: Log, features: Floats, plan: list[Integers], seed: int
) -> list[tuple[int, float, float]]:
    """Return, for each list of rows, the rounds kept and their total loss and squared loss."""
    results = []
    for place, rows in enumerate(plan):
        learner = auto(None if log.candidates else len(log.actions), stream(seed, "auto", place))
        kept = []
        for row in rows.tolist():
            menu = log.offers.menus[log.offers.menu_of_row[row]]
            allowed = np.flatnonzero(menu).tolist()
            try:
                if log.candidates:
                    offered = [log.candidates[row][arm] for arm in allowed]
                    decision = learner.decide(features[row], offered)
                    arm = allowed[decision.action]
                else:
                    decision = learner.decide(features[row], allowed=allowed)
                    arm = decision.action
            except ValueError as error:
                raise UserError(f"{log.source}: {log.unit} {log.lines[row]}: {error}") from None
            if arm == log.arms[row]:
                kept.append(float(log.losses[row]))
                learner.learn(decision.id, kept[-1])
            else:
                learner.discard(decision.id)
        results.append((len(kept), sum(kept), sum(each * each for each in kept)))
    return results
