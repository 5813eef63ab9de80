"""The claims that a study makes, as they are written in its file."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from corral.analysis.verdicts import TOLERANCE
from corral.schema import Invalid, Number, Section, by_kind, within
from corral.spec.simulator import Simulator

if TYPE_CHECKING:
    from corral.studies.study import Study


class Check(Section):
    """One testable part of a claim. `base_set` may be left out of a study that has only one."""

    kind: str
    learner: str
    base_set: str | None = None

    def learners(self) -> dict[str, str]:
        """The learners that it names, by the key that names them."""
        return {"learner": self.learner}

    def validate_in(self, study: "Study") -> None:
        """Refuse a study that cannot give this check its evidence."""
        for key, label in self.learners().items():
            with within(key):
                study.learner(self.base_set, label)
        if study.runs < 2:
            raise Invalid("needs at least 2 runs")
        if lacking := self.lacks(study):
            raise Invalid(f"needs {lacking}")

    def lacks(self, study: "Study") -> str | None:
        return "at least 3 horizons" if len(study.horizons) < 3 else None


class Comparison(Check):
    than: str

    def learners(self) -> dict[str, str]:
        return {"learner": self.learner, "than": self.than}


class Exponent(Check):
    """The slope of ln(regret/(ln T)^log_power) against ln T is, or is bounded by, `predicted`."""

    predicted: Number
    log_power: Number = 0.0
    tolerance: Annotated[Number, Field(gt=0, le=0.5)] = TOLERANCE
    against: str | None = None  # a parameter of the family, or a swept option, in place of T
    over: tuple[Number, Number] | None = None  # the swept values to fit

    def lacks(self, study: "Study") -> str | None:
        values = study.sweep.get(self.learner, {}).get(self.against or "")
        if values or self.over:
            if not (values and self.over):
                return "all of: against an option, a sweep of it, and the range to fit it over"
            inside = {value for value in values if self.over[0] <= value <= self.over[1]}
            return None if len(inside) >= 3 and min(inside) > 0 else "3 positive values to fit"
        if self.against:
            return None if study.every_instance else "every_instance: true"
        return super().lacks(study)


class Steeper(Comparison):
    """The raw slope of `learner` is above that of `than`."""


class Stability(Check):
    """The slope of a base's regret in ρ is at most `predicted`, or is above it if not `holds`."""

    predicted: Number
    holds: bool = True

    def lacks(self, study: "Study") -> str | None:
        varied = study.learner(self.base_set, self.learner).loss_range
        return None if varied else "a learner that is measured at several loss_ranges"


class Bound(Check):
    """The inequality that `audited_corral` records holds on every run."""

    def lacks(self, study: "Study") -> str | None:
        audited = study.learner(self.base_set, self.learner).kind == "audited_corral"
        return None if audited else "a master of the kind audited_corral"


class Growth(Check):
    """For the worst base, 1/p or its logarithm grows with slope 1 in η · loss."""

    law: Literal["linear", "exponential"]

    def lacks(self, study: "Study") -> str | None:
        return None if study.trace and study.trace.runs > 1 else "a trace of at least 2 runs"


class Overtakes(Comparison):
    """From some instance of the family on, `learner` has less regret than `than`."""

    def lacks(self, study: "Study") -> str | None:
        return None if study.every_instance else "every_instance: true"


class Lowest(Check):
    """From some horizon on, `learner` has less regret than every other master."""

    def lacks(self, study: "Study") -> str | None:
        return None if study.masters.keys() - {self.learner} else "another master"


class Matches(Check):
    """The mean regret at the longest horizon is a published `mean`, whose `error` is 2 SE."""

    mean: Number
    error: Annotated[Number, Field(gt=0)]

    def lacks(self, study: "Study") -> str | None:
        return None


class Adapts(Check):
    """Over the family, `learner`'s worst ratio to the best base is below each single base's."""

    def lacks(self, study: "Study") -> str | None:
        ready = study.every_instance and study.alone is True
        return None if ready else "every_instance: true, and every base alone"


class Crossed(Check):
    """The study's own simulator gives what another `simulator` does, `within` some margin."""

    simulator: Simulator
    within: Annotated[Number, Field(gt=0)]

    def lacks(self, study: "Study") -> str | None:
        others = [each for each in study.simulators[1:] if each != study.simulator]
        crossed = study.crossed_horizons(study.learner(self.base_set, self.learner))
        ready = crossed and self.simulator in others
        return None if ready else "a cross_check of that learner with that other simulator"


class Agrees(Crossed):
    """At every horizon and instance measured, the two mean regrets differ by a small share."""


class SameSlope(Crossed):
    """The two simulators give the same raw slope."""

    def lacks(self, study: "Study") -> str | None:
        return Check.lacks(self, study) or super().lacks(study)


CHECKS: dict[str, type[Check]] = {
    "rate": Exponent,
    "at_most": Exponent,
    "at_least": Exponent,
    "steeper": Steeper,
    "stability": Stability,
    "bound": Bound,
    "growth": Growth,
    "overtakes": Overtakes,
    "lowest": Lowest,
    "matches": Matches,
    "adapts": Adapts,
    "agrees": Agrees,
    "same_slope": SameSlope,
}


class Claim(Section):
    """It holds if all its checks do. Claims of one name in several studies are one claim."""

    statement: str
    note: str = ""  # the reason for a log power, and how each constant was chosen
    checks: Annotated[list[Annotated[Check, by_kind(CHECKS)]], Field(min_length=1)]
