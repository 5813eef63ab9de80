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

RIVAL = 2
TAPER_BLOCKS = 64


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

    Each of the `tapers` adds an instance with no noise, aimed at exponential weights of that
    learning rate η. It starves the learner while the rival gains only about ln(T)/η. Below,
    ε_t = min{1, 2/(ηt)}.

                        the bad arm   the good arm   arm 2
        up to T/4       ε_t           ε_t            0
        up to T/2       1             0              0
        afterwards      1             0              1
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
        for index, rate in enumerate(self.tapers or ()):
            with within("tapers", index):
                instance = self._tapered(horizon, rate.at(horizon))
            found[instance.label] = instance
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

    def _tapered(self, horizon: int, rate: float) -> TableInstance:
        signs = self.signs()
        ends, sizes = _taper(rate, horizon)
        means = np.zeros((len(signs), len(ends), self.contexts, 3))
        means[:, :-2, :, :RIVAL] = sizes[:-2, None, None]
        means[:, -2:, :, :RIVAL] = (1 + signs[:, None]) / 2
        means[:, -1, :, RIVAL] = 1.0
        return replace(self._instance(f"taper={rate:.6g}", means, ends), sizes=sizes)

    def _instance(self, label: str, means: Floats, ends: Integers) -> TableInstance:
        if self.bad_arm:
            means = np.concatenate([means, np.ones_like(means[..., :1])], axis=-1)
        table = self.table_over(means.shape[-1])
        return TableInstance(label, means, ends, self.features(), table, own_comparator=True)


def _taper(rate: float, horizon: int) -> tuple[Integers, Floats]:
    """Return the ends of the phases and their sizes of loss: ε_t averaged over geometric blocks."""
    if not rate > 0:
        raise Invalid("should be above 0")
    last, knee = max(1, horizon // 4), 2 / rate
    blocks = np.geomspace(np.clip(knee, 1, last), last, TAPER_BLOCKS).round().astype(np.int64)
    ends = np.unique(np.append(np.minimum(blocks[:-1], last), last))
    totals = np.minimum(ends, knee) + knee * np.log(np.maximum(ends / knee, 1))
    sizes = np.minimum(1, np.diff(totals, prepend=0) / np.diff(ends, prepend=0))
    return np.append(ends, (horizon // 2, horizon)), np.append(sizes, (1.0, 1.0))
