"""Contextual families over two arms: i.i.d., hybrid, fully adversarial and linear."""

import itertools
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal, Self

import numpy as np
import pydantic
from pydantic import Field

from corral.core.protocols import Floats, Integers
from corral.core.schema import Invalid, Number, Whole
from corral.environments.grids import (
    Tunings,
    as_labelled,
    edge,
    gap_limits,
    gaps_at,
    halvings,
    rounds_at,
)
from corral.environments.instance import Family, TableInstance

MAX_VARIANTS = 16
AMPLITUDE = 0.45  # of the mean losses of `Linear`, about 0.5


class OverPolicies(Family):
    """A family in which each run draws a target from a class of policies over two arms.

    `policies` is `thresholds` (the 2X policies 1{x ≥ j} and 1{x < j}), `all`, or a table with a
    row for each policy.
    """

    contexts: Annotated[Whole, Field(ge=1, le=1024)] = 4
    policies: Literal["thresholds", "all"] | list[list[Literal[0, 1]]] = "thresholds"

    @pydantic.field_validator("policies", mode="wrap")
    @classmethod
    def _check_policies(cls, value: Any, handler: Any, info: pydantic.ValidationInfo) -> Any:
        try:
            policies = handler(value)
            if isinstance(policies, str) or set(map(len, policies)) == {info.data.get("contexts")}:
                return policies
        except pydantic.ValidationError:
            pass
        raise Invalid("should be thresholds, all, or rows of 0s and 1s with one for each context")

    def table(self) -> Integers | None:
        """Return the policies as [policy, context], or None for all maps."""
        if self.policies == "all":
            return None
        if self.policies == "thresholds":
            steps = np.triu(np.ones((self.contexts, self.contexts), np.int64))
            return np.vstack([steps, 1 - steps])
        return np.array(self.policies)

    def table_over(self, arms: int) -> Integers | None:
        """Return `table`, with a policy that always plays each arm after the first two."""
        if (table := self.table()) is None:
            return None
        return np.vstack([table, np.outer(np.arange(2, arms), np.ones(self.contexts, np.int64))])

    def signs(self) -> Floats:
        """Return [target, context, arm]: −1 at the target's arm and +1 at the other.

        The targets are the policies that use the context, if there are any.
        """
        targets = self.table()
        if targets is None:
            half = np.random.default_rng(0).integers(2, size=(MAX_VARIANTS // 2, self.contexts))
            targets = np.vstack([half, 1 - half])
        if (varied := targets.min(axis=1) < targets.max(axis=1)).any():
            targets = targets[varied]
        chosen = np.unique(np.linspace(0, len(targets) - 1, MAX_VARIANTS).round().astype(int))
        return np.asarray(1 - 2 * np.eye(2)[targets[chosen]])

    def features(self) -> Floats:
        return np.eye(self.contexts)


class Iid(OverPolicies):
    """I.i.d. data, in which the target's arm has the mean loss 0.5 − gap, the other 0.5 + gap."""

    gaps: Tunings

    def instances(self, horizon: int) -> list[TableInstance]:
        gaps = gaps_at(self.gaps, horizon)
        edges = (edge(gap, gaps, "smallest gap", "largest gap") for gap in gaps)
        return [
            replace(self.at(horizon, {"gap": gap}), edge=its_edge)
            for gap, its_edge in zip(gaps, edges, strict=True)
        ]

    def limits(self, horizon: int) -> dict[str, tuple[float, float]]:
        return {"gap": gap_limits(horizon)}

    def at(self, horizon: int, point: Mapping[str, float]) -> TableInstance:
        gap = as_labelled(point["gap"])
        means, ends = 0.5 + gap * self.signs()[:, None], np.array([horizon])
        return TableInstance(
            f"gap={gap:.6g}", means, ends, self.features(), self.table(), point=point
        )


class Hybrid(OverPolicies):
    """I.i.d. contexts, with losses that mislead a learner that trusts its past.

    Until the switch, the target's arm is the worse one, at 0.5 + decoy against 0.5 − decoy.
    Afterwards it is the better one, by `gap`. If `decoy_contexts` lists some contexts, the others
    have that gap from the start.
    """

    gaps: Tunings
    switches: Tunings | None = None
    decoy: Annotated[Number, Field(ge=0, le=0.5)]
    decoy_contexts: Annotated[list[Whole], Field(min_length=1)] | None = None

    @pydantic.model_validator(mode="after")
    def _check_decoy_contexts(self) -> Self:
        if not set(self.decoy_contexts or ()) <= set(range(self.contexts)):
            raise Invalid(f"should be contexts from 0 to {self.contexts - 1}", "decoy_contexts")
        return self

    def instances(self, horizon: int) -> list[TableInstance]:
        gaps, switches = gaps_at(self.gaps, horizon), halvings(horizon)
        if self.switches:
            switches = rounds_at(self.switches, horizon, "switches")
        pairs = itertools.product(switches, gaps)
        return [self.at(horizon, {"switch": switch, "gap": gap}) for switch, gap in pairs]

    def limits(self, horizon: int) -> dict[str, tuple[float, float]]:
        return {"switch": (1, horizon), "gap": gap_limits(horizon)}

    def at(self, horizon: int, point: Mapping[str, float]) -> TableInstance:
        switch, gap = min(horizon, round(point["switch"])), as_labelled(point["gap"])
        return replace(self._instance(switch, gap, horizon), point=point)

    def _instance(self, switch: int, gap: float, horizon: int) -> TableInstance:
        margins = np.full((2, self.contexts, 1), gap)  # [phase, context, arm]
        margins[0, self.decoy_contexts or slice(None)] = -self.decoy
        means = 0.5 + margins * self.signs()[:, None]
        label = f"switch={switch} gap={gap:.6g}"
        return TableInstance(
            label, means, np.array([switch, horizon]), self.features(), self.table()
        )


class Adversarial(Hybrid):
    """The hybrid losses, with contexts chosen too: each in one block before and one after."""

    contexts: Annotated[Whole, Field(ge=1, le=128)] = 4

    def _instance(self, switch: int, gap: float, horizon: int) -> TableInstance:
        return super()._instance(switch, gap, horizon).in_blocks()


class Linear(Family):
    """Two arms, with the mean losses 0.5 ± 0.45·((1 − m)⟨θ, z⟩ + m·s(x)).

    Each context x has a fixed unit vector z, and the features (1, z)/√2. The signs s(x) = ±1 are
    unrelated to z, so the losses are linear at m = 0 only. Each run draws which arm has the
    plus. There is an instance for each number of contexts and each m, and regret is against the
    best of all maps.
    """

    dimension: Annotated[Whole, Field(ge=2, le=256)] = 3
    contexts: Annotated[
        list[Annotated[Whole, Field(ge=1, le=16_384)]], Field(min_length=1, max_length=16)
    ]
    misspecification: Annotated[
        list[Annotated[Number, Field(ge=0, le=1)]], Field(min_length=1, max_length=16)
    ] = Field(default_factory=lambda: [0.0])

    def instances(self, horizon: int) -> list[TableInstance]:
        pairs = itertools.product(sorted(set(self.contexts)), sorted(set(self.misspecification)))
        return [self._instance(*pair, horizon) for pair in pairs]

    def _instance(self, contexts: int, misspecification: float, horizon: int) -> TableInstance:
        draws = np.random.default_rng([self.dimension, contexts])  # a part of the definition
        vectors = draws.normal(size=(1 + contexts, self.dimension - 1))
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        theta, points = vectors[0], vectors[1:]
        signs = draws.choice([-1.0, 1.0], size=contexts)
        signal = (1 - misspecification) * points @ theta + misspecification * signs
        offsets = AMPLITUDE * np.outer(signal, [1, -1])
        return TableInstance(
            f"contexts={contexts} misspecification={misspecification:g}",
            0.5 + np.array([offsets, -offsets])[:, None],
            np.array([horizon]),
            np.column_stack([np.ones(contexts), points]) / np.sqrt(2),
        )
