"""Instances, each of which describes an environment at one horizon, and their families."""

import functools
import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

import numpy as np

from corral.algorithms.policies import AllMaps, PolicyClass, PolicyTable
from corral.core.protocols import Floats, Integers, Table
from corral.core.schema import Section
from corral.environments.table import LossTable, OnePass


class Instance:
    """The interface that the planning of runs needs from any instance."""

    label: str
    edge: str  # the edges of its family's grid on which it lies
    point: Mapping[str, float]  # from which `Family.at` makes it
    starved: str  # when a base that is measured for its stability is fed only 1 round in ρ

    @property
    def horizon(self) -> int:
        raise NotImplementedError

    @property
    def arms(self) -> int | None:
        """The number of arms, or None if its actions are vectors."""
        raise NotImplementedError

    @property
    def sizes_for_constructors(self) -> dict[str, int]:
        """The sizes that it has, among `arms`, `contexts` and `dimension`."""
        raise NotImplementedError

    @property
    def digest(self) -> str:
        """A digest of all that a run on it can depend on."""
        raise NotImplementedError

    @property
    def bounded(self) -> bool:
        """Whether every loss lies in [0, 1]."""
        raise NotImplementedError

    @property
    def is_user_code(self) -> bool:
        """Whether it runs the user's code."""
        return False

    def draw_variant(self, rng: np.random.Generator) -> int:
        """Draw the variant that a run meets. It is the first thing that a run's start draws."""
        return 0

    def typical_loss(self) -> float:
        """Return the root mean square loss of playing at random, or 0 if that is not known."""
        raise NotImplementedError

    def uniform_regret(self) -> float:
        """Return the expected regret of playing uniformly at random."""
        raise NotImplementedError


@dataclass(frozen=True)
class TableInstance(Instance):
    """A table of mean losses."""

    label: str
    means: Floats  # [variant, phase, context, arm]; each run draws one variant
    ends: Integers  # the last round of each phase
    features: Floats = field(default_factory=lambda: np.ones((1, 1)))  # [context, feature]
    policy_table: Integers | None = None  # [policy, context]; None stands for all maps
    edge: str = ""
    own_comparator: bool = False  # whether a base alone is compared with its own arms only
    schedule: Integers | None = None  # the one context of each phase; None if they are i.i.d.
    sd: float | None = None  # of Gaussian noise; None for Bernoulli losses
    sizes: Floats | None = None  # of a Bernoulli loss in each phase; None if it is always 1
    point: Mapping[str, float] = field(default_factory=dict)
    one_pass: bool = False  # whether the contexts are rows, shuffled and then played once each
    starved: str = "always"
    priors: Floats | None = None  # [prior, model, arm]: the mean losses that bases may expect

    @property
    def horizon(self) -> int:
        return int(self.ends[-1])

    @property
    def arms(self) -> int:
        return int(self.means.shape[3])

    @property
    def sizes_for_constructors(self) -> dict[str, int]:
        contexts, dimension = self.features.shape
        return {"arms": self.arms, "contexts": contexts, "dimension": dimension}

    @property
    def bounded(self) -> bool:
        return self.sd is None

    @functools.cached_property
    def digest(self) -> str:
        content = hashlib.sha256()
        for name in (each.name for each in fields(self) if each.name not in ("edge", "point")):
            if isinstance(value := getattr(self, name), np.ndarray):
                content.update(np.ascontiguousarray(value).data)
                value = value.dtype.str, value.shape
            content.update(repr((name, value)).encode())
        return content.hexdigest()

    def in_blocks(self) -> "TableInstance":
        """Split each of its two phases into a block for each context: in order, then reversed."""
        count = self.means.shape[2]
        switch, horizon = self.ends.tolist()
        parts = (0, switch), (switch, horizon - switch)
        # Python's integers, since the products can overflow NumPy's.
        ends = np.array([at + size * k // count for at, size in parts for k in range(1, count + 1)])
        schedule = np.append(np.arange(count), np.arange(count)[::-1])
        return replace(self, means=self.means.repeat(count, axis=1), ends=ends, schedule=schedule)

    def policies(self, arms: Sequence[int]) -> PolicyClass:
        """Return the policies that keep to `arms`, with those arms renumbered from 0."""
        if self.policy_table is None:
            return AllMaps(self.means.shape[2], len(arms))
        renumbered = np.full(self.arms, -1)
        renumbered[list(arms)] = range(len(arms))
        table = renumbered[self.policy_table]
        table = table[(table >= 0).all(axis=1)]
        if not len(table):
            raise ValueError("no policy of the environment's class keeps to these arms")
        return PolicyTable(table, len(arms))

    def draw_variant(self, rng: np.random.Generator) -> int:
        return int(rng.integers(len(self.means)))

    def start(self, rng: np.random.Generator, arms: Sequence[int] | None = None) -> Table:
        """Build one run's environment, whose comparator is the best expected policy on `arms`."""
        if self.one_pass:
            return OnePass(self.means[0], int(self.ends[0]), rng)
        arms = list(range(self.arms) if arms is None else arms)
        means = self.means[self.draw_variant(rng)]
        best = self._best_policy(self._expected_costs(means), arms, rng)
        schedule = np.full(len(self.ends), -1) if self.schedule is None else self.schedule
        return LossTable(means, self.ends, schedule, self.sd, best, rng, self.sizes)

    def typical_loss(self) -> float:
        return float(np.sqrt(np.mean(self.means**2) + (self.sd or 0) ** 2))

    def comparator_gaps(self, arms: Sequence[int]) -> list[float]:
        """Return by variant how much more the best policy on `arms` loses than the best of all."""
        rng, gaps = np.random.default_rng(0), []
        for costs in map(self._expected_costs, self.means):
            own, best = (self._best_policy(costs, each, rng) for each in (arms, range(self.arms)))
            rows = range(len(costs))
            gaps.append(float((costs[rows, own] - costs[rows, best]).sum()))
        return gaps

    def uniform_regret(self) -> float:
        rng, regrets = np.random.default_rng(0), []
        for costs in map(self._expected_costs, self.means):
            best = self._best_policy(costs, range(self.arms), rng)
            regrets.append(costs.mean(axis=1).sum() - costs[range(len(costs)), best].sum())
        return float(np.mean(regrets))

    def _best_policy(
        self, costs: Floats, arms: Sequence[int], rng: np.random.Generator
    ) -> Integers:
        best = costs[:, arms].argmin(axis=1)  # among all maps; quicker than the oracle in Python
        if self.policy_table is not None:
            self.policies(arms).best(costs[:, arms], best, rng)
        return np.asarray(np.array(arms)[best])

    def _expected_costs(self, means: Floats) -> Floats:
        """Return the expected total loss of always playing each arm, as [context, arm]."""
        contexts = np.arange(means.shape[1])
        law = np.full((1, len(contexts)), 1 / len(contexts))
        if self.schedule is not None:
            law = (self.schedule[:, None] == contexts).astype(float)
        visits = np.diff(self.ends, prepend=0)[:, None] * law
        return np.asarray((visits[:, :, None] * means).sum(axis=0))


class Family(Section):
    """The `environment` of a study: the instances over which the worst case is taken."""

    kind: Any

    @property
    def name(self) -> str:
        return str(self.kind)

    @property
    def is_user_code(self) -> bool:
        """Whether it runs the user's code."""
        return False

    @property
    def needs_a_new_process(self) -> bool:
        return False

    def instances(self, horizon: int) -> Sequence[Instance]:
        raise NotImplementedError

    def limits(self, horizon: int) -> dict[str, tuple[float, float]]:
        """Return the range of each parameter that a search may move."""
        return {}

    def at(self, horizon: int, point: Mapping[str, float]) -> Instance:
        """Build the instance with these parameters, on the grid or off it."""
        raise NotImplementedError

    def files(self) -> list[Path]:
        """List the data files that it reads."""
        return []

    def notes(self) -> list[str]:
        """List what the user should know of how those files were read."""
        return []
