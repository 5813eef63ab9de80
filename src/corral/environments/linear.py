"""Losses that are linear in a context's features, up to an adjustable misspecification."""

import itertools
from typing import Annotated

import numpy as np
from pydantic import Field

from corral.core.schema import Number, Whole
from corral.environments.instance import Family, TableInstance

AMPLITUDE = 0.45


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
