"""The bait family: a rival leads early, so that a master starves the base that wins later."""

import itertools
import math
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

    Each of the `tapers` adds two instances with no noise, aimed at exponential weights of that
    learning rate η. The taper starves the learner while the rival gains only about ln(T)/η. Below,
    ε_t = min{1, 2/(ηt)}.

                        the bad arm   the good arm   arm 2
        up to T/4       ε_t           ε_t            0
        up to T/2       1             0              0
        afterwards      1             0              1

    The trap tapers only until the learner's odds are 1 : P. One loss on its good arm then takes
    them to 1 : 0.4T, and teaches it to prefer the bad arm. Below, P = max{T/10⁴, J/η},
    J = ln(0.4T/P), and ε_t = 2/(η(t + t₀)) with t₀ = 0.2T/(√P − 1).

                        the bad arm   the good arm   arm 2
        up to 0.2T      ε_t           ε_t            0
        6P rounds       0             J/(ηP)         0
        up to 0.6T      1             0              0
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
        for index, tuning in enumerate(self.tapers or ()):
            if not (rate := tuning.at(horizon)) > 0:
                raise Invalid("should be above 0", "tapers", index)
            for name, phases in ("taper", _taper), ("trap", _trap):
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


def _taper(rate: float, horizon: int) -> tuple[Integers, Floats]:
    """Return the ends and the losses of the taper's phases. ε_t is averaged over blocks."""
    last, knee = max(1, horizon // 4), 2 / rate
    blocks = np.geomspace(np.clip(knee, 1, last), last, TAPER_BLOCKS).round().astype(np.int64)
    ends = np.unique(np.append(np.minimum(blocks[:-1], last), last))
    totals = np.minimum(ends, knee) + knee * np.log(np.maximum(ends / knee, 1))
    losses = np.vstack([_level_losses(ends, totals), (1, 0, 0), (1, 0, 1)])
    return np.append(ends, (horizon // 2, horizon)), losses


def _trap(rate: float, horizon: int) -> tuple[Integers, Floats]:
    """Return the ends and the losses of the trap's phases."""
    from scipy.special import lambertw

    # This P solves P = J/η, at which the one loss has the largest size, 1.
    odds = max(4.0, horizon / 10**4, lambertw(0.4 * horizon * rate).real / rate)
    size = np.clip(math.log(0.4 * horizon / odds) / (rate * odds), 1e-300, 1)
    last, late = max(1, horizon // 5), max(1, 3 * horizon // 5)
    start = last / (math.sqrt(odds) - 1)
    blocks = np.geomspace(start, start + last, TAPER_BLOCKS + 1)[1:-1] - start
    ends = np.unique(np.append(blocks.round().clip(1, last).astype(np.int64), last))
    totals = 2 / rate * np.log1p(ends / start)
    losses = np.vstack([_level_losses(ends, totals), (0, size, 0), (1, 0, 0), (1, 0, 1)])
    return np.append(ends, (min(late, last + round(6 * odds)), late, horizon)), losses


def _level_losses(ends: Integers, totals: Floats) -> Floats:
    """Give both of the learner's arms the losses that reach each total at its end."""
    sizes = np.minimum(1, np.diff(totals, prepend=0) / np.diff(ends, prepend=0))
    return sizes[:, None] * np.array([1.0, 1.0, 0.0])
