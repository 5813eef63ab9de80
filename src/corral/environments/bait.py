"""The bait family: a rival leads early, so that a master starves the base that wins later."""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated

import numpy as np
from pydantic import Field

from corral.core.protocols import Floats, Integers
from corral.core.schema import Invalid, MeanLoss, Section, Whole, within
from corral.environments.contextual import OverPolicies
from corral.environments.grids import (
    Tunings,
    as_labelled,
    edge,
    gap_limits,
    gaps_at,
    halvings,
    rounds_at,
)
from corral.environments.instance import TableInstance
from corral.environments.starvers import ATTACKS

RIVAL = 2


class Grid(Section):
    """Every pair of a bait's length and a gap, with one loss for the rival."""

    gaps: Tunings
    rival: MeanLoss
    baits: Tunings | None = None

    def lengths(self, horizon: int) -> list[int]:
        """Return the listed baits, or else 0 and T/2, T/4, … down to √T/2."""
        if self.baits:
            return rounds_at(self.baits, horizon, "baits")
        return halvings(horizon)

    def points(self, horizon: int) -> Iterator[tuple[int, float, str]]:
        """Yield each bait and gap, with the edges of the grid on which they lie."""
        lengths, gaps = self.lengths(horizon), gaps_at(self.gaps, horizon)
        baited = [length for length in lengths if length]
        for length, gap in itertools.product(lengths, gaps):
            edges = [
                edge(length, baited, "shortest bait", "longest bait"),
                edge(gap, gaps, "smallest gap", "largest gap"),
            ]
            yield length, gap, ", ".join(filter(None, edges))


class Bait(OverPolicies):
    """Three arms: 0 and 1 for a learner, 2 for its rival.

                        arms 0 and 1                             arm 2
        first b rounds  0.5 and 0.5                              0
        afterwards      0.5 ± gap, the good one drawn per run    rival

    With several contexts, the good arm is that of a target policy. The comparators are the
    learner's policies and the rival's arm.

    Each of the `tapers` is a learning rate η, and adds the three attacks of `starvers.py` on
    exponential weights of that rate.
    """

    contexts: Annotated[Whole, Field(ge=1, le=64)] = 1
    grids: Annotated[list[Grid], Field(min_length=1, max_length=8)]
    tapers: Tunings | None = None
    bad_arm: bool = False  # arm 3, which always loses, so that a rival can be a learner too

    def instances(self, horizon: int) -> list[TableInstance]:
        found: dict[str, TableInstance] = {}
        for index, grid in enumerate(self.grids):
            with within("grids", index):
                for length, gap, edges in grid.points(horizon):
                    instance = self.at(horizon, {"bait": length, "gap": gap, "rival": grid.rival})
                    found.setdefault(instance.label, replace(instance, edge=edges))
        for index, tuning in enumerate(self.tapers or ()):
            if not (rate := tuning.at(horizon)) > 0:
                raise Invalid("should be above 0", "tapers", index)
            for name, phases in ATTACKS.items():
                label = f"{name}={rate:.6g}"
                found[label] = self._without_noise(label, *phases(rate, horizon))
        return list(found.values())

    def limits(self, horizon: int) -> dict[str, tuple[float, float]]:
        return {"bait": (1, horizon), "gap": gap_limits(horizon)}

    def at(self, horizon: int, point: Mapping[str, float]) -> TableInstance:
        length, gap = min(horizon, round(point["bait"])), as_labelled(point["gap"])
        signs = self.signs()
        means = np.full((len(signs), 2, self.contexts, 3), 0.5)
        means[:, 1, :, :RIVAL] += gap * signs
        means[:, :, :, RIVAL] = [[0.0], [point["rival"]]]
        label = f"bait={length} gap={gap:.6g} rival={point['rival']:g}"
        return replace(self._instance(label, means, np.array([length, horizon])), point=point)

    def _without_noise(self, label: str, ends: Integers, losses: Floats) -> TableInstance:
        """Build an instance from each phase's losses of the bad arm, the good arm and the rival."""
        lasting = np.diff(ends, prepend=0) > 0
        ends, losses = ends[lasting], losses[lasting]
        bad, good, rival = losses.T[:, :, None, None]
        is_bad = self.signs()[:, None] > 0
        means = np.zeros((len(is_bad), len(ends), self.contexts, 3))
        means[..., :RIVAL] = np.where(is_bad, bad, good)
        means[..., RIVAL:] = rival
        return replace(self._instance(label, means, ends), sizes=losses.max(axis=1))

    def _instance(self, label: str, means: Floats, ends: Integers) -> TableInstance:
        if self.bad_arm:
            means = np.concatenate([means, np.ones_like(means[..., :1])], axis=-1)
        table = self.table_over(means.shape[-1])
        return TableInstance(label, means, ends, self.features(), table, own_comparator=True)
