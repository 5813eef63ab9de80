"""Several priors over the arms' means, of which one is true: the setting of Corollary 11."""

import itertools
from collections.abc import Mapping
from typing import Annotated, Self

import numpy as np
import pydantic
from pydantic import Field

from corral.core.limits import MAX_CELLS
from corral.core.schema import Invalid, Whole
from corral.environments.grids import Counts, Tunings, as_labelled, gaps_at
from corral.environments.instance import Family, TableInstance


class Priors(Family):
    """K arms in M equal groups. Under prior i, the best arm is drawn uniformly from group i.

        the best arm   the rest of its group   every other arm
        0.5 − gap      0.5 + gap               0.5 − gap + margin·gap

    So the true group hides its best arm among bad ones, while a small margin makes every wrong
    group nearly optimal throughout. Each run draws its means from the true prior, so its mean
    regret is the Bayesian regret.
    """

    arms: Counts
    priors: Counts
    true_priors: Annotated[list[Annotated[Whole, Field(ge=0)]], Field(min_length=1)] | None = None
    gaps: Tunings
    margins: Tunings

    @pydantic.model_validator(mode="after")
    def _check_groups(self) -> Self:
        if any(arms % priors for arms, priors in itertools.product(self.arms, self.priors)):
            raise Invalid("each should be a multiple of every number of priors", "arms")
        if max(self.true_priors or [0]) >= min(self.priors):
            raise Invalid(f"should be priors from 0 to {min(self.priors) - 1}", "true_priors")
        if max(self.arms) ** 2 * sum(self.priors) * len(self.arms) > MAX_CELLS:
            raise Invalid(f"arms² × priors is above the limit of {MAX_CELLS:,}", "arms")
        return self

    def instances(self, horizon: int) -> list[TableInstance]:
        gaps = gaps_at(self.gaps, horizon)
        if not 0 < gaps[0] <= gaps[-1] < 0.5:
            raise Invalid("should be above 0 and below 0.5", "gaps")
        margins = sorted({as_labelled(margin.at(horizon)) for margin in self.margins})
        if not 0 < margins[0] <= margins[-1] <= 2:
            raise Invalid("should be above 0 and at most 2", "margins")
        sizes = itertools.product(sorted(set(self.arms)), sorted(set(self.priors)))
        return [
            self.at(
                horizon,
                {"arms": arms, "priors": priors, "true": true, "gap": gap, "margin": margin},
            )
            for arms, priors in sizes
            for true in sorted(set(self.true_priors or range(priors)))
            for gap, margin in itertools.product(gaps, margins)
        ]

    def limits(self, horizon: int) -> dict[str, tuple[float, float]]:
        """Keep a search below the largest gap and margin that are listed.

        A wrong prior never settles at a margin of 1 or above.
        """
        widest = max(margin.at(horizon) for margin in self.margins)
        largest = max(gaps_at(self.gaps, horizon))
        return {"gap": (1 / horizon, largest), "margin": (min(widest, 1 / horizon), widest)}

    def at(self, horizon: int, point: Mapping[str, float]) -> TableInstance:
        arms, count, true = (int(point[key]) for key in ("arms", "priors", "true"))
        gap, margin = as_labelled(point["gap"]), as_labelled(point["margin"])
        group = np.arange(arms) * count // arms
        means = np.where(group[:, None] == group, 0.5 + gap, 0.5 - gap + margin * gap)
        np.fill_diagonal(means, 0.5 - gap)  # a row for each arm that might be best
        priors = means.reshape(count, -1, arms)
        label = f"arms={arms} priors={count} true={true} gap={gap:.6g} margin={margin:.6g}"
        variants, ends = priors[true][:, None, None], np.array([horizon])
        return TableInstance(label, variants, ends, point=point, priors=priors)
