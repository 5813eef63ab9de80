"""A probability of feedback that varies against a base, as the paper's Definition 3 allows.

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
    """A player of runs in blocks, which sets each block's probability of feedback from the past."""

    def __init__(self, instance: Instance, loss_range: float) -> None:
        self.rule, self.loss_range, horizon = instance.starved, loss_range, instance.horizon
        if self.rule in ("early", "late"):
            first = instance.ends[0] if isinstance(instance, TableInstance) else 0
            self.ends = [int(first) if 0 < first < horizon else max(1, horizon // 4), horizon]
            self.uniform_regret_per_round = np.inf
        else:
            early = (horizon // (BLOCKS << k) for k in range(DOUBLINGS))
            self.ends = sorted({*early, *(horizon * k // BLOCKS for k in range(BLOCKS + 1))} - {0})
            self.uniform_regret_per_round = instance.uniform_regret() / horizon

    def play(self, game: AnyGame, play_until: Callable[[int], None]) -> None:
        """Play a game, starving its base in the blocks that the rule picks.

        A base is wrong if its last block had more regret in a round than uniform play has.
        """
        assert isinstance(game.learner, Induced)
        wrong = False
        for block, end in enumerate(self.ends):
            game.learner.weight[0] = self.loss_range if self._starves(block, wrong) else 1.0
            start, regret = game.round, float(game.regret)
            play_until(end)
            wrong = float(game.regret) - regret > self.uniform_regret_per_round * (end - start)

    def _starves(self, block: int, wrong: bool) -> bool:
        if self.rule == "early":
            return block == 0
        if self.rule == "late":
            return block > 0
        if self.rule == "while_wrong":
            return wrong or block == 0
        return not wrong
