"""Environments that are classes and not tables: the user's own, and linear and convex bandits."""

import copy
import functools
import math
import numbers
import uuid
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from corral.core import sources
from corral.core.grids import grid_points, shown
from corral.core.limits import MAX_ARMS
from corral.core.options import Configured, options_of, takes_any_option
from corral.core.schema import Invalid, within
from corral.core.seeds import global_generators_kept, seed_global_generators, stream
from corral.environments.ball import Ball
from corral.environments.clicks import Clicks
from corral.environments.instance import Family, Instance
from corral.environments.linear_bandits import ActionSets, FeaturedArms, Sphere
from corral.user_code.classes import ClassSpec
from corral.user_code.folders import in_folder
from corral.user_code.importing import describe

CLASSES: dict[str, type] = {
    "action_sets": ActionSets,
    "ball": Ball,
    "clicks": Clicks,
    "featured_arms": FeaturedArms,
    "sphere": Sphere,
}
ROUNDS_OF_UNIFORM_PLAY = 10_000
ROUNDS_FOR_A_SCALE = 200


class EnvironmentSpec(ClassSpec):
    """One environment. Names such as `arms` are its options, where a base would be given them."""

    registry = CLASSES
    methods = ("observe", "loss", "regret")

    @property
    def configured(self) -> Configured:
        given = self.model_extra or {}
        supplied = {"horizon", "rng"}
        if "seed" not in given:
            supplied.add("seed")
        return Configured(self.cls, given, frozenset(supplied))


class Traits(NamedTuple):
    """The sizes and loss bounds that an environment declares."""

    arms: int | None
    dimension: int | None
    loss_bounds: tuple[float, float]

    @classmethod
    def of(cls, environment: object, name: str) -> "Traits":
        sizes = {key: getattr(environment, key, None) for key in ("arms", "dimension")}
        for key, size in sizes.items():
            whole = isinstance(size, numbers.Integral) and not isinstance(size, bool)
            if size is not None and not (whole and 1 <= int(size) <= MAX_ARMS):
                should = f"should be a whole number from 1 to {MAX_ARMS:,}"
                raise Invalid(f"{name}.{key} {should}, not {' '.join(repr(size).split())[:60]}")
        bounds = getattr(environment, "loss_bounds", (0, 1))
        try:
            least, most = map(float, bounds)
        except (TypeError, ValueError):
            least = most = math.nan
        if not least < most:
            raise Invalid(f"{name}.loss_bounds should be the least and greatest loss, not {bounds}")
        arms, dimension = (None if size is None else int(size) for size in sizes.values())
        return cls(arms, dimension, (least, most))


@dataclass(frozen=True)
class OpenInstance(Instance):
    """An instance whose environment is a class."""

    label: str
    spec: EnvironmentSpec
    rounds: int
    edge: str = ""
    point: dict[str, float] = field(default_factory=dict)
    starved: str = "always"

    @property
    def horizon(self) -> int:
        return self.rounds

    @functools.cached_property
    def first_look(self) -> tuple[Traits, Any]:
        """The traits and the first context of a run that is played no further."""
        with global_generators_kept(), in_folder(self.spec.folder):
            seed_global_generators(stream(0, "first look", "global"))
            environment = self.spec.build(self.horizon, stream(0, "first look"))
            traits = Traits.of(environment, self.spec.name)
            try:
                context = environment.observe()
            except Exception as error:
                cause = describe(error, self.spec.file)
                raise Invalid(f"{self.spec.name} failed in round 1: {cause}") from None
        return traits, copy.copy(context) if _shape_of(context) else None

    @property
    def traits(self) -> Traits:
        return self.first_look[0]

    @property
    def context_shape(self) -> tuple[int, ...]:
        """The first context's shape. It is empty unless that is an array or list of numbers."""
        return _shape_of(self.first_look[1])

    @property
    def arms(self) -> int | None:
        return self.traits.arms

    @property
    def sizes_for_constructors(self) -> dict[str, int]:
        dimension = self.traits.dimension
        if self.arms and self.context_shape:
            dimension = dimension or self.context_shape[-1]
        sizes = {"arms": self.arms, "dimension": dimension}
        return {name: size for name, size in sizes.items() if size}

    @property
    def bounded(self) -> bool:
        return self.traits.loss_bounds[0] >= 0 and self.traits.loss_bounds[1] <= 1

    @property
    def is_user_code(self) -> bool:
        return self.spec.is_user_code

    @functools.cached_property
    def digest(self) -> str:
        if self.is_user_code or not (code := sources.digest([self.spec.file], wording=False)):
            return uuid.uuid4().hex
        return sources.name_of(code, self.spec.resolved(self.horizon), self.label, self.horizon)

    def start(self, rng: np.random.Generator) -> Any:
        environment = self.spec.build(self.horizon, rng)
        with in_folder(self.spec.folder):
            traits = Traits.of(environment, self.spec.name)
        if traits != self.traits:
            same = "the same arms, dimension and loss_bounds"
            raise Invalid(f"{self.spec.name} should have {same} in every run")
        return environment

    def typical_loss(self) -> float:
        played = self._uniform_play(ROUNDS_FOR_A_SCALE) if self.is_user_code else None
        if not played:
            return 0.0
        losses, _ = played
        return float(np.sqrt(np.mean(np.square(losses))))

    def uniform_regret(self) -> float:
        """Estimate the regret of uniform play, by scaling up that of the first rounds."""
        played = self._uniform_play(ROUNDS_OF_UNIFORM_PLAY)
        if not played:
            return math.inf
        losses, regret = played
        return regret * self.horizon / len(losses)

    def _uniform_play(self, rounds: int) -> tuple[list[float], float] | None:
        """Play at random, and return the losses and the regret. Vectors are on the unit sphere."""
        if not self.arms and self.spec.is_user_code:
            return None  # its set of actions is not known
        rng, losses = stream(0, "uniform play"), []
        with global_generators_kept(), in_folder(self.spec.folder):
            seed_global_generators(stream(0, "uniform play", "global"))
            environment = self.start(rng)
            for _ in range(min(self.horizon, rounds)):
                environment.observe()
                if self.arms:
                    losses.append(environment.loss(int(rng.integers(self.arms))))
                else:
                    vector = rng.standard_normal(self.traits.dimension or 1)
                    losses.append(environment.loss(vector / np.linalg.norm(vector)))
            return losses, float(environment.regret())


def _shape_of(context: object) -> tuple[int, ...]:
    if not isinstance(context, np.ndarray | list | tuple):
        return ()
    try:
        values = np.asarray(context)
    except ValueError:  # its rows differ in length
        return ()
    return values.shape if values.dtype.kind in "biuf" else ()


class OpenFamily(EnvironmentSpec, Family):
    """An instance for each point of its `grid`, unless the class has an option of that name."""

    def check_options(self) -> None:
        self.members  # noqa: B018 (making them checks them)

    @functools.cached_property
    def members(self) -> list[tuple[list[str], EnvironmentSpec]]:
        """Each environment, with the options that tell it from the others."""
        fixed = dict(self.model_extra or {})
        known = list(options_of(self.cls, frozenset({"horizon", "rng"})))
        points: list[dict[str, Any]] = [{}]
        if "grid" in fixed and "grid" not in known:
            grid = fixed.pop("grid")
            points = grid_points(grid, fixed, None if takes_any_option(self.cls) else known)
        kind = f"{self._file}:{self.name}" if self._file else self.kind
        return [
            (list(point), EnvironmentSpec.model_validate({"kind": kind} | fixed | point))
            for point in points
        ]

    @functools.cached_property
    def _by_horizon(self) -> dict[int, list[OpenInstance]]:
        return {}

    def instances(self, horizon: int) -> list[OpenInstance]:
        """Return the instances at a horizon, cached since a first look builds the user's class."""
        if horizon not in self._by_horizon:
            found: dict[str, OpenInstance] = {}
            for keys, spec in self.members:
                values = spec.configured.arguments(horizon)
                words = (f"{key}={''.join(shown(values[key]).split())}" for key in keys)
                label = " ".join(words) or self.name
                if label in found and _differ(found[label].spec, spec, horizon):
                    with within("grid"):
                        raise Invalid(f"two points have the label {label!r}: list plainer values")
                found[label] = OpenInstance(label, spec, horizon)
            self._by_horizon[horizon] = list(found.values())
        return self._by_horizon[horizon]


def _differ(first: EnvironmentSpec, second: EnvironmentSpec, horizon: int) -> bool:
    import joblib

    hashes = {joblib.hash(each.configured.arguments(horizon)) for each in (first, second)}
    return len(hashes) > 1
