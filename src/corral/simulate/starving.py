"""A chance of feedback that varies against a base, as the paper's Definition 3 allows.

A base is *starved* while it is fed 1 round in ρ. At other times it is fed in every round.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

import numpy as np

from corral.algorithms.masters.alone import Induced
from corral.environments.instance import Instance, TableInstance
from corral.environments.open_families import OpenInstance
from corral.simulate.assembly import AnyGame

Rule = Literal["always", "early", "late", "while_right", "while_wrong"]

BLOCKS = 32  # of equal length; the first is cut further, into doublings
DOUBLINGS = 16


def starved(instance: Instance, rule: str) -> Instance:
    assert isinstance(instance, TableInstance | OpenInstance)
    if rule == "always":
        return instance
    return replace(instance, label=f"{instance.label} starved={rule}", starved=rule)


class Starver:
    """Plays runs in blocks, and sets the chance of feedback before each from the past alone."""

    def __init__(self, instance: Instance, loss_range: float) -> None:
        self.rule, self.loss_range, horizon = instance.starved, loss_range, instance.horizon
        if self.rule in ("early", "late"):
            first = instance.ends[0] if isinstance(instance, TableInstance) else 0
            self.ends = [int(first) if 0 < first < horizon else max(1, horizon // 4), horizon]
            self.uniform = np.inf
        else:
            early = (horizon // (BLOCKS << k) for k in range(DOUBLINGS))
            self.ends = sorted({*early, *(horizon * k // BLOCKS for k in range(BLOCKS + 1))} - {0})
            self.uniform = instance.uniform_regret() / horizon

    def play(self, game: AnyGame, play_until: Callable[[int], None]) -> None:
        """A base is wrong if its last block had more regret in a round than uniform play has."""
        assert isinstance(game.learner, Induced)
        wrong = False
        for block, end in enumerate(self.ends):
            starves = {"early": not block, "late": block, "while_wrong": wrong or not block}
            game.learner.weight[0] = self.loss_range if starves.get(self.rule, not wrong) else 1.0
            start, regret = game.round, float(game.regret)
            play_until(end)
            wrong = float(game.regret) - regret > self.uniform * (end - start)
