"""Bernoulli arms whose means change a few times, and the space of all such instances."""

import functools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

import numpy as np
import pydantic
from pydantic import Field

from corral.core.limits import MAX_ARMS, MAX_PHASES, MAX_SEARCHED_MEANS
from corral.core.protocols import Floats
from corral.core.schema import Invalid, MeanLoss, Number, Tuned, Whole, by_kind, within
from corral.environments.bait import Bait
from corral.environments.contextual import Hybrid, Iid, OverPolicies
from corral.environments.instance import Family, Instance, TableInstance
from corral.environments.stairs import Ramps, Ties

# A searched mean may leave [0, 1] by this much and is then clipped, since attacks favour 0 and 1.
OVERSHOOT = 0.5
SHORTEST_PHASE = 1 / 4  # as a power of T

ArmLosses = Annotated[list[MeanLoss], Field(min_length=1, max_length=MAX_ARMS)]


class InPhases(OverPolicies):
    """The base class of families in phases.

    As in `Bait`, a class of policies is over arms 0 and 1, and each further arm is a policy.
    """

    contexts: Annotated[Whole, Field(ge=1, le=1024)] = 1
    policies: Literal["thresholds", "all"] | list[list[Literal[0, 1]]] = "all"

    def check_arms(self, arms: int) -> None:
        if self.policies != "all" and arms < 2:
            raise Invalid("needs at least 2 arms", "policies")

    def instance(self, ends: Sequence[int], means: Floats, horizon: int) -> TableInstance:
        """Build an instance, without empty phases and with equal neighbours merged.

        Its label is the environment that gives it, as a study would write that.
        """
        ends = [*(min(end, horizon) for end in ends[: len(means) - 1]), horizon]
        lasting = np.diff(ends, prepend=0) > 0
        means, kept = means[lasting], np.array(ends)[lasting]
        changing = np.append((means[1:] != means[:-1]).any(axis=(1, 2)), True)
        means, kept = means[changing], kept[changing]
        keys: dict[str, Any] = {"kind": "phases", "ends": kept[:-1].tolist()}
        if self.contexts > 1:
            keys |= {"losses": means.tolist(), "contexts": self.contexts}
        else:
            keys["losses"] = means[:, 0].tolist()
        if self.policies != "all":
            keys["policies"] = self.policies
        label = ", ".join(f"{key}: {_written(value)}" for key, value in keys.items())
        table = self.table_over(means.shape[2])
        return TableInstance(
            f"{{{label}}}", means[None], kept, self.features(), table, own_comparator=True
        )


def _written(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_written, value))}]"
    return np.format_float_positional(value, trim="-") if isinstance(value, float) else str(value)


class Phases(InPhases):
    """One instance. Phase k has the mean `losses[k]` until round `ends[k]`, the last until T."""

    ends: Annotated[list[Tuned], Field(max_length=MAX_PHASES)] = Field(default_factory=list)
    losses: Annotated[list[Any], Field(min_length=1, max_length=MAX_PHASES)]

    @pydantic.field_validator("losses")
    @classmethod
    def _read_losses(cls, losses: list[Any], info: pydantic.ValidationInfo) -> Any:
        contexts = info.data.get("contexts", 1)
        nested = isinstance(losses[0], list) and any(isinstance(each, list) for each in losses[0])
        if contexts > 1 and not nested:
            raise Invalid(f"should give each phase a row for each of the {contexts} contexts")
        read: Any = pydantic.TypeAdapter(list[list[ArmLosses]] if nested else list[ArmLosses])
        tables = [each if nested else [each] for each in read.validate_python(losses)]
        for phase, table in enumerate(tables):
            if len(table) != contexts:
                raise Invalid(f"has {len(table)} rows, but contexts is {contexts}", phase)
            if any(len(row) != len(tables[0][0]) for row in table):
                raise Invalid(f"should have {len(tables[0][0])} arms, as the first row has", phase)
        return tables

    @pydantic.model_validator(mode="after")
    def _check_counts(self) -> Self:
        if len(self.losses) - len(self.ends) not in (0, 1):
            problem = f"has {len(self.ends)} entries, but {len(self.losses)} phases need"
            raise Invalid(f"{problem} {len(self.losses) - 1}, or one for each", "ends")
        self.check_arms(len(self.losses[0][0]))
        return self

    def instances(self, horizon: int) -> list[TableInstance]:
        ends = [round(end.at(horizon)) for end in self.ends]
        for index, (before, end) in enumerate(zip([0, *ends], ends, strict=False)):
            if 0 < self.ends[index].at(horizon) < 1 and not self.ends[index].power:
                share = "{scale: 1/4, power: 1}"
                raise Invalid(f"should be a round: for T/4, write {share}", "ends", index)
            if end < min(before, horizon):
                problem = f"is {end:,} at horizon {horizon:,}, which is before round {before:,}"
                raise Invalid(
                    f"{problem}: ends are rounds in order, and not lengths", "ends", index
                )
        return [self.instance(ends, np.array(self.losses, float), horizon)]


if TYPE_CHECKING:
    Beside = Family
else:
    Beside = by_kind(
        {"bait": Bait, "hybrid": Hybrid, "iid": Iid, "phases": Phases, "ramps": Ramps, "ties": Ties}
    )


class WorstPhases(InPhases):
    """For each learner and horizon, the worst instance of `Phases` that the adversary finds.

    What it finds must also beat the instances of the families `beside`.
    """

    arms: Annotated[Whole, Field(ge=2, le=MAX_SEARCHED_MEANS)]
    phases: Annotated[Whole, Field(ge=1, le=8)] = 3
    budget: Annotated[Number, Field(gt=0, le=100)] = 1.0  # a factor on the search's work
    beside: Annotated[list[Beside], Field(max_length=8)] = Field(default_factory=list)

    @pydantic.field_validator("beside", mode="before")
    @classmethod
    def _read_a_single_family(cls, value: Any) -> Any:
        return value if isinstance(value, list | tuple) else [value]

    @pydantic.model_validator(mode="after")
    def _check_size(self) -> Self:
        if (count := self.phases * self.contexts * self.arms) > MAX_SEARCHED_MEANS:
            problem = f"phases × contexts × arms is {count}"
            raise Invalid(f"{problem}, and a search takes at most {MAX_SEARCHED_MEANS} means")
        return self

    def instances(self, horizon: int) -> Sequence[Instance]:
        """List the instances known before the search: by default, just evenly spaced losses."""
        even = np.tile(np.linspace(0, 1, self.arms).round(3), (1, self.contexts, 1))
        plain = self.instance([], even, horizon)
        if self.phases == 1 and not self.beside:
            return [plain, *self.small_gaps(horizon)]
        found: dict[str, Instance] = {}
        for place, family in enumerate(self.beside):
            with within("beside", place):
                others = family.instances(horizon)
                for name in "arms", "contexts":
                    theirs = others[0].sizes_for_constructors[name]
                    ours = plain.sizes_for_constructors[name]
                    if theirs != ours:
                        raise Invalid(f"has {theirs} {name}, but the search has {ours}")
                if self.contexts > 1 and getattr(family, "policies", None) != self.policies:
                    raise Invalid("should have the same policies as the search")
            # A study's `search` can move only the first family's instances.
            for each in others:
                assert isinstance(each, TableInstance)
                found.setdefault(each.label, replace(each, point={}) if place else each)
        return list(found.values()) or [plain]

    def small_gaps(self, horizon: int) -> list[TableInstance]:
        """List i.i.d. instances with gaps down to about 1/√T, which a search's rounding misses."""
        found = []
        for power in range(2, horizon.bit_length() // 2 + 1):
            means = np.full((1, self.contexts, self.arms), 1 / 2)
            means[..., 0] -= 2.0**-power
            found.append(self.instance([], means, horizon))
        return found

    def limits(self, horizon: int) -> dict[str, tuple[float, float]]:
        return self.beside[0].limits(horizon) if self.beside else {}

    def at(self, horizon: int, point: Mapping[str, float]) -> Instance:
        return self.beside[0].at(horizon, point)

    def space(self, horizon: int) -> "Space":
        return Space(self, horizon, self.phases)


@dataclass(frozen=True)
class Space:
    """The space that the adversary searches.

    A point holds log₂ of the length of each phase but the last, and then every mean.
    """

    family: WorstPhases
    horizon: int
    phases: int

    @functools.cached_property
    def bounds(self) -> Floats:
        longest, size = math.log2(self.horizon), self.family.contexts * self.family.arms
        lengths = [(SHORTEST_PHASE * longest, longest)] * (self.phases - 1)
        return np.array(lengths + [(-OVERSHOOT, 1 + OVERSHOOT)] * (self.phases * size))

    def widened(self, point: Floats) -> Floats:
        """Fit a point of two phases to this space, by cutting its first into equal parts."""
        if len(point) == len(self.bounds):
            return point
        parts = self.phases - 1
        first, last = point[1:].reshape(2, -1)
        return np.concatenate([[point[0] - math.log2(parts)] * parts, *[first] * parts, last])

    def instance(self, point: Floats) -> TableInstance:
        """Build a point's instance, with every phase, however short, and no label."""
        ends = [int(float(f"{end:.4g}")) for end in np.cumsum(2.0 ** point[: self.phases - 1])]
        means = point[self.phases - 1 :].clip(0, 1).round(3) + 0.0  # rounded for labels; no −0
        return replace(
            self._plain,
            means=means.reshape(1, self.phases, self.family.contexts, -1),
            ends=np.minimum([*ends, self.horizon], self.horizon),
        )

    def labelled(self, point: Floats) -> TableInstance:
        bare = self.instance(point)
        return self.family.instance(bare.ends.tolist(), bare.means[0], self.horizon)

    @functools.cached_property
    def _plain(self) -> TableInstance:
        means = np.zeros((1, self.family.contexts, self.family.arms))
        return replace(self.family.instance([], means, self.horizon), label="")
