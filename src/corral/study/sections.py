"""The keys of a study that hold several values, such as `simulator`, `search` and `figures`."""

import math
from typing import Annotated, Any, Literal, Self

import pydantic
from pydantic import Field

from corral.core import limits
from corral.core.protocols import SimulatorKind
from corral.core.schema import Invalid, Number, Section, Tuned, Whole, unknown
from corral.simulate.modes import EXACT, SKIP, Mode, leaping

MAX_VALUES = 100
FIRST_TOLERANCE = 0.1
Effort = dict[str, Annotated[Whole, Field(ge=1, le=1000)]]  # factors on runs, by learner


class Simulator(Section):
    """A simulator: `exact`, `skip`, `leap`, or  {kind: leap, tolerance: …, exact_until: …}.

    A tolerance that is named is played as it stands. Without one, leaps are checked against finer
    ones, and are refined until the two agree.
    """

    kind: Literal["exact", "leap", "skip"]
    tolerance: Number | None = None
    exact_until: Annotated[Whole, Field(ge=0, le=limits.MAX_HORIZON)] = 0

    @pydantic.model_validator(mode="before")
    @classmethod
    def _read_a_bare_kind(cls, data: Any) -> Any:
        data = data if isinstance(data, dict | Simulator) else {"kind": data}
        if isinstance(data, dict) and data.get("kind", "leap") not in list(SimulatorKind):
            raise Invalid(unknown("simulator", data["kind"], map(str, SimulatorKind)))
        return data

    @pydantic.model_validator(mode="after")
    def _check_options(self) -> Self:
        if self.kind != "leap" and (given := sorted(self.model_fields_set - {"kind"})):
            raise Invalid("applies only to the kind leap", given[0])
        least, most = limits.LEAP_TOLERANCES
        if not least <= self.leaps_at <= most:
            raise Invalid(
                f"should lie from {least:g} to {most:g}, not {self.leaps_at:g}", "tolerance"
            )
        return self

    @property
    def leaps_at(self) -> float:
        """The tolerance, before any check refines it."""
        return FIRST_TOLERANCE if self.tolerance is None else self.tolerance

    @property
    def is_checked(self) -> bool:
        return self.kind == "leap" and self.tolerance is None

    @property
    def longest_horizon(self) -> int:
        longest = {"exact": limits.MAX_HORIZON, "skip": limits.MAX_SKIP_HORIZON}
        return longest.get(self.kind, limits.MAX_LEAP_HORIZON)

    def mode_at(self, horizon: int) -> Mode:
        if self.kind == "skip":
            return SKIP
        if self.kind == "leap" and horizon > self.exact_until:
            return leaping(self.leaps_at)
        return EXACT

    def check_horizon(self, horizon: int) -> None:
        if horizon > self.longest_horizon:
            power = self.longest_horizon.bit_length() - 1
            advice = "; longer ones need simulator: leap" if self.kind != "leap" else ""
            raise Invalid(
                f"should be less than or equal to {self.longest_horizon} (2^{power}), "
                f"not {horizon:.6g}{advice}"
            )


class CrossCheck(Section):
    """A second measurement of each learner, under its own simulator and under `simulators`."""

    simulators: Annotated[list[Simulator], Field(min_length=1, max_length=8)]
    runs: Annotated[Whole, Field(ge=2, le=limits.MAX_RUNS)]
    effort: Effort = Field(default_factory=dict)
    skip: list[str] = Field(default_factory=list)  # learners to leave out


class Search(Section):
    """A search of about `points` instances near the grid's worst, with `runs` runs on each."""

    points: Annotated[Whole, Field(ge=3, le=1000)] = 12
    runs: Annotated[Whole, Field(ge=1, le=10_000)] = 2
    extend: bool = True  # whether it may leave the range of the grid
    # The share by which another instance may still be worse, once the pick is settled.
    doubt: Annotated[Number, Field(gt=0, le=1)] = 0.04


class Range(Section):
    """The values  most, most/factor, most/factor², …  down to `least`."""

    least: Tuned
    most: Tuned
    factor: Annotated[Number, Field(gt=1)] = 2.0

    def values(self, horizon: int) -> list[float]:
        least, most = self.least.at(horizon), self.most.at(horizon)
        if not 0 < least <= most:
            raise Invalid(f"needs 0 < least ≤ most, which fails at horizon {horizon}")
        steps = int(math.log(most / least) / math.log(self.factor) + 1e-9)
        if steps >= MAX_VALUES:
            raise Invalid(f"has more than {MAX_VALUES} values: raise its factor")
        return [most / self.factor**step for step in range(steps + 1)]


class Trace(Section):
    """A record of the state of the first `runs` runs at the longest horizon, at `points` rounds."""

    runs: Annotated[Whole, Field(ge=1, le=1000)] = 1
    points: Annotated[Whole, Field(ge=2, le=10_000)] = 200


class Figure(Section):
    """A notebook, its caption, and values for the notebook's own parameters."""

    notebook: str
    caption: str = ""
    parameters: dict[str, Any] = Field(default_factory=dict)


class SharedFigure(Figure):
    """A figure that draws on several studies. With none listed, it is a figure of all claims."""

    studies: list[str] = Field(default_factory=list)


class Topic(Section):
    """A part of the report: one figure, and the claims that it shows."""

    title: str
    figure: str
    claims: list[str] = Field(default_factory=list)
    text: str = ""  # the set-up; findings belong in the claims, or in the article
    tables: list[str] = Field(default_factory=list)  # each a kind of listing, and its studies
