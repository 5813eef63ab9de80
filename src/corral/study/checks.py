"""The kinds of check: the keys of each, what it needs of its study, and its rule.

`claims/measures.py` has the function that measures each kind.
"""

import json
import math
import re
from statistics import NormalDist
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

import pydantic
from pydantic import Field

from corral.core import text
from corral.core.schema import Invalid, Number, Section, Whole, by_kind, unknown, within
from corral.study import rules
from corral.study.design import Design
from corral.study.rules import Rule
from corral.study.sections import Simulator

BASES = "bases"  # as the value of `against`
FALSE_ALARMS = 0.05
LEAST_LIMIT = 3.0  # standard errors


class Control(Section):
    """The changes to a check under which, by the theory, it must fail.

    A bare label stands for a change of learner.
    """

    learner: str | None = None
    than: str | None = None
    base_set: str | None = None
    of: Simulator | None = None
    alpha: Annotated[Number, Field(ge=0, le=1)] | None = None

    @pydantic.model_validator(mode="before")
    @classmethod
    def _read_a_bare_label(cls, data: Any) -> Any:
        return {"learner": data} if isinstance(data, str | int | float) else data

    @property
    def changes(self) -> dict[str, Any]:
        return {key: value for key, value in self if value is not None}


class Check(Section):
    """One testable part of a claim. `base_set` may be left out of a study that has only one."""

    kind: str
    learner: str
    base_set: str | None = None
    control: Control | None = None

    @pydantic.model_validator(mode="after")
    def _check_control(self) -> Self:
        changes = self.control.changes if self.control else {}
        if extra := changes.keys() - type(self).model_fields.keys():
            raise Invalid(f"a check of the kind {self.kind} has no such key", "control", min(extra))
        if self.control and all(getattr(self, key) == value for key, value in changes.items()):
            raise Invalid("should differ from its check", "control")
        return self

    def controlled(self) -> Self:
        """Return the same check, applied to its control."""
        changes = self.control.changes if self.control else {}
        return self.model_copy(update=changes | {"control": None})

    def base_set_in(self, study: Design) -> str | None:
        return self.base_set

    def learners(self) -> dict[str, str]:
        """Return the learners that it names, by the key that names them."""
        return {"learner": self.learner}

    def validate_in(self, study: Design) -> None:
        """Refuse a study that cannot give this check its evidence."""
        for key, label in self.learners().items():
            with within(key):
                study.learner(self.base_set_in(study), label)
        if need := self.needs(study):
            raise Invalid(f"needs {need}")

    def needs(self, study: Design) -> str | None:
        """Say what the study must still have, or None if it has everything."""
        return "at least 2 runs" if study.runs < 2 else self.lacks(study)

    def lacks(self, study: Design) -> str | None:
        """Say what the study lacks for this kind of check."""
        return "at least 3 horizons" if len(study.horizons) < 3 else None

    @property
    def rule(self) -> Rule:
        raise NotImplementedError(self.kind)

    def columns(self) -> dict[str, Any]:
        """Return the keys that checks.csv repeats, so that a figure can draw the rule."""
        return {}


class Comparison(Check):
    than: str

    def learners(self) -> dict[str, str]:
        return {"learner": self.learner, "than": self.than}


class Exponent(Check):
    """A check of the slope of ln(regret/(ln T)^log_power) against ln T.

    By its kind, the slope must equal `predicted`, or be at most or at least that.
    """

    predicted: Number
    log_power: Number = 0.0
    tolerance: Annotated[Number, Field(gt=0, le=0.5)] = rules.TOLERANCE
    against: str | None = None  # in place of T: a parameter of the family, a swept option, or bases
    over: tuple[Number, Number] | None = None  # the range of that to fit

    def base_set_in(self, study: Design) -> str | None:
        across = self.against == BASES and not self.base_set
        return next(iter(study.main_sets), None) if across else self.base_set

    def sizes_in(self, study: Design) -> dict[str, int]:
        """Return the base sets to fit across, with the number of bases in each."""
        least, most = self.over or (1, math.inf)
        sizes = {name: len(study.base_sets[name]) for name in study.main_sets}
        return {name: size for name, size in sizes.items() if least <= size <= most}

    def lacks(self, study: Design) -> str | None:
        if self.against == BASES:
            sizes = self.sizes_in(study)
            many = any(base.is_many for name in sizes for base in study.base_sets[name])
            ready = len(set(sizes.values())) == len(sizes) >= 3 and not many
            ready &= self.learner in study.masters
            return None if ready else "a master, and 3 or more base sets that all differ in size"
        values = study.sweep.get(self.learner, {}).get(self.against or "")
        if values or (self.over and not (self.against and study.every_instance)):
            if not (values and self.over):
                return "all of: against an option, a sweep of it, and the range to fit it over"
            inside = {value for value in values if self.over[0] <= value <= self.over[1]}
            return None if len(inside) >= 3 and min(inside) > 0 else "3 positive values to fit"
        if self.against:
            return None if study.every_instance else "every_instance: true"
        return super().lacks(study)

    @property
    def rule(self) -> Rule:
        words = f"{self.kind.replace('_', ' ')} {text.fraction(self.predicted)}"
        if self.log_power:
            words += f", log power {text.fraction(self.log_power)}"
        if self.over and self.against == BASES:
            words += ", in the number of bases from {:g} to {:g}".format(*self.over)
        elif self.over:
            least, most = (text.power(2, end) for end in self.over)
            words += f", in {self.against} from {least} to {most}"
        elif self.against:
            counted = "number of " if self.against.endswith("s") else ""
            words += f", in the {counted}{self.against}"
        if self.tolerance != rules.TOLERANCE:
            words += f", within {self.tolerance:g}"
        region = rules.exponent_region(self.kind, self.predicted, self.tolerance)
        return Rule(words, self.predicted, region)

    def columns(self) -> dict[str, Any]:
        least, most = self.over or (math.nan, math.nan)
        keys = self.model_dump(include={"log_power", "tolerance", "against"})
        return keys | {"over_least": least, "over_most": most}


class Level(Check):
    """A check that regret is at `most`, or at `least`, some multiple of a bound.

    The bound is a product of powers, such as  per: {T: 1/2, ln T: 1}. Its factors may be T, the
    number of bases M, a parameter of the family, the swept option, or the ln of one of those. An
    upper limit must hold on every instance, and a lower one on some instance at every horizon.
    """

    per: Annotated[dict[str, Annotated[Number, Field(ge=-8, le=8)]], Field(min_length=1)]
    most: Annotated[Number, Field(gt=0)] | None = None
    least: Annotated[Number, Field(gt=0)] | None = None
    against: str | None = None  # a swept option
    over: tuple[Number, Number] | None = None  # the range of that option to judge

    @pydantic.model_validator(mode="after")
    def _check_limits(self) -> Self:
        if (self.most is None) == (self.least is None):
            raise Invalid("needs one of most and least")
        if (self.against is None) != (self.over is None):
            raise Invalid("needs both of against and over, or neither")
        return self

    def validate_in(self, study: Design) -> None:
        super().validate_in(study)
        label = study.environment.instances(study.horizons[0])[0].label
        is_counted = not any(
            base.is_many for base in study.learner(self.base_set, self.learner).bases
        )
        names = ["T", "M"] if is_counted else ["T"]
        names += [self.against] if self.against else []
        names += re.findall(r"(\w+)=-?\d", label)
        known = [*names, *(f"ln {name}" for name in names)]
        for name in self.per:
            if name not in known:
                raise Invalid(unknown("factor", name, known), "per")

    def lacks(self, study: Design) -> str | None:
        if not self.over:
            return None
        values = study.sweep.get(self.learner, {}).get(self.against or "", [])
        is_swept = any(self.over[0] <= value <= self.over[1] for value in values)
        return None if is_swept else f"a sweep of {self.against}, with a value in that range"

    @property
    def rule(self) -> Rule:
        bound = "".join(f"·{_raised(name, power)}" for name, power in self.per.items() if power)
        span = ""
        if self.over:
            first, last = (text.power(2, end) for end in self.over)
            span = f", for {self.against} from {first} to {last}"
        if self.most is not None:
            words = f"regret at most {self.most:g}{bound}{span}"
            return Rule(words, self.most, rules.Region(most=self.most))
        assert self.least is not None
        words = f"regret at least {self.least:g}{bound}{span}"
        return Rule(words, self.least, rules.Region(least=self.least))

    def columns(self) -> dict[str, Any]:
        least, most = self.over or (math.nan, math.nan)
        ranges = {"against": self.against, "over_least": least, "over_most": most}
        return ranges | {"per": json.dumps(self.per)}


def _raised(name: str, power: float) -> str:
    """Write a factor of a bound, such as √T or (ln T)^2."""
    if power == 1:
        return name
    base, exponent = f"({name})" if " " in name else name, text.fraction(power)
    if power == 1 / 2:
        return f"√{base}"
    return f"{base}^{exponent}" if exponent.isdigit() else f"{base}^({exponent})"


class Steeper(Comparison):
    """A check that the raw slope of `learner` is above that of `than`, `by` some margin."""

    by: Annotated[Number, Field(ge=0)] = 0.0

    @property
    def rule(self) -> Rule:
        return Rule(f"difference of slopes above {self.by:g}", self.by, rules.above(self.by))


class Stability(Check):
    """A check that the slope of a base's regret in ρ is at most `predicted`.

    With `holds: false` it must be above that. A fitted line would miss a jump from ρ = 1, so no
    regret may exceed twice ρ^slope times the regret at ρ = 1.
    """

    predicted: Number
    holds: bool = True

    def lacks(self, study: Design) -> str | None:
        varied = study.learner(self.base_set, self.learner).loss_range
        return None if varied else "a learner that is measured at several loss_ranges"

    @property
    def rule(self) -> Rule:
        stable = rules.exponent_region("at_most", self.predicted)
        words = f"slope in ρ {'at most' if self.holds else 'above'} {text.fraction(self.predicted)}"
        return Rule(words, self.predicted, stable if self.holds else rules.above(stable.most))


class Bound(Check):
    """A check that the inequality which a master records holds on every run."""

    constants: Literal["ours", "paper"] = "ours"  # the paper's are those of its Lemma 13

    def lacks(self, study: Design) -> str | None:
        kinds = ["audited_corral"] + (["prepaid_corral"] if self.constants == "ours" else [])
        audited = study.learner(self.base_set, self.learner).kind in kinds
        return None if audited else f"a master of the kind {' or '.join(kinds)}"

    @property
    def rule(self) -> Rule:
        return Rule("left side / right side at most 1", 1, rules.Region(most=1))


class Guarantee(Comparison):
    """A check that an audited master meets the theorem's bound for its first base.

    It must do so on every instance. `than` is that base alone, whose worst regret is the R of the
    term ρ^α·R. That term has the constant `times`.
    """

    alpha: Annotated[Number, Field(ge=0, le=1)]
    times: Annotated[Number, Field(gt=0)] = 1.0

    def lacks(self, study: Design) -> str | None:
        master, base = (study.learner(self.base_set, each) for each in (self.learner, self.than))
        ready = master.kind == "audited_corral" and study.every_instance
        ready &= base.master is None and base.bases[0] is master.bases[0]
        return (
            None if ready else "every_instance: true, an audited_corral, and its first base alone"
        )

    @property
    def rule(self) -> Rule:
        return Rule("regret / the theorem's bound at most 1", 1, rules.Region(most=1))

    def columns(self) -> dict[str, Any]:
        return {"alpha": self.alpha, "times": self.times}


class Growth(Check):
    """A check that the worst base's 1/p, or its logarithm, grows with slope 1 in η · loss."""

    law: Literal["linear", "exponential"]

    def lacks(self, study: Design) -> str | None:
        return None if study.trace and study.trace.runs > 1 else "a trace of at least 2 runs"

    @property
    def rule(self) -> Rule:
        words = f"slope of {'1/p' if self.law == 'linear' else 'ln(1/p)'} in η·loss is 1"
        return Rule(words, 1, rules.exponent_region("rate", 1))


class Near(Comparison):
    """A check that at every horizon `learner` has less than `times` the worst regret of `than`."""

    times: Annotated[Number, Field(gt=0)]

    def lacks(self, study: Design) -> str | None:
        return "no spans" if study.spans else None

    @property
    def rule(self) -> Rule:
        words = f"largest ratio of regrets below {self.times:g}"
        return Rule(words, self.times, rules.below(self.times))


class Overtakes(Comparison):
    """A check that from some instance of the family on, `learner` has less regret than `than`."""

    below: Annotated[Number, Field(gt=0, le=1)] = 1.0  # the ratio that it must beat

    def lacks(self, study: Design) -> str | None:
        return None if study.every_instance else "every_instance: true"

    @property
    def rule(self) -> Rule:
        return Rule(f"ratio of regrets below {self.below:g}", self.below, rules.below(self.below))


class Lowest(Check):
    """A check that from some horizon on, `learner` has less regret than every other master."""

    def lacks(self, study: Design) -> str | None:
        return None if study.masters.keys() - {self.learner} else "another master"

    @property
    def rule(self) -> Rule:
        return Rule("ratio of regrets below 1", 1, rules.below(1))


class Matches(Check):
    """A check that the mean regret at the longest horizon matches a published `mean`.

    `error` is two standard errors of that mean. `reruns` are the authors' own further means of that
    cell, and `among` is the number of cells that are compared in all.
    """

    mean: Number
    error: Annotated[Number, Field(gt=0)]
    reruns: list[Number] = Field(default_factory=list)
    among: Annotated[Whole, Field(ge=1, le=10**6)] = 1

    def lacks(self, study: Design) -> str | None:
        return None

    @property
    def rule(self) -> Rule:
        # By Bonferroni's inequality, a true table fails this limit at most 1 time in 20.
        limit = max(LEAST_LIMIT, -NormalDist().inv_cdf(FALSE_ALARMS / 2 / self.among))
        words = f"within {limit:.3g} combined standard errors"
        return Rule(words, 0, rules.Region(-limit, limit))


class Adapts(Check):
    """A check that `learner`'s worst ratio to the best base is below each single base's.

    The worst is over the family. With `rivals: masters` it must be below each other master's. A
    swept master has its best value.
    """

    rivals: Literal["bases", "masters"] = "bases"

    def lacks(self, study: Design) -> str | None:
        if self.rivals == "masters" and not study.masters.keys() - {self.learner}:
            return "another master"
        ready = study.every_instance and study.alone is True
        return None if ready else "every_instance: true, and every base alone"

    @property
    def rule(self) -> Rule:
        return Rule("ratio of worst ratios below 1", 1, rules.below(1))


class CrossChecked(Check):
    """A check that the study's own simulator agrees with another `simulator`, `within` a margin.

    `of` names a simulator of the cross-check, to be judged in place of the study's own.
    """

    simulator: Simulator
    of: Simulator | None = None
    within: Annotated[Number, Field(gt=0)]

    def lacks(self, study: Design) -> str | None:
        others = [each for each in study.simulators[1:] if each != study.simulator]
        horizons = study.cross_checked_horizons(study.learner(self.base_set, self.learner))
        are_listed = self.simulator in others and self.of in (None, *others)
        if horizons and are_listed and self.of != self.simulator:
            return None
        return "a cross_check of that learner with that other simulator"


class Agrees(CrossChecked):
    """A check that the two mean regrets are close at every horizon and instance measured."""

    @property
    def rule(self) -> Rule:
        region = rules.BeyondNoise(1 - self.within, 1 + self.within)
        return Rule(f"ratio of regrets within {self.within:g} of 1, beyond noise", 1, region)


class SameSlope(CrossChecked):
    """A check that the two simulators give the same raw slope."""

    def lacks(self, study: Design) -> str | None:
        return Check.lacks(self, study) or super().lacks(study)

    @property
    def rule(self) -> Rule:
        return Rule(f"slopes within {self.within:g}", 0, rules.Region(-self.within, self.within))


CHECKS: dict[str, type[Check]] = {
    "rate": Exponent,
    "at_most": Exponent,
    "at_least": Exponent,
    "level": Level,
    "steeper": Steeper,
    "stability": Stability,
    "bound": Bound,
    "guarantee": Guarantee,
    "growth": Growth,
    "near": Near,
    "overtakes": Overtakes,
    "lowest": Lowest,
    "matches": Matches,
    "adapts": Adapts,
    "agrees": Agrees,
    "same_slope": SameSlope,
}


if TYPE_CHECKING:
    AnyCheck = Check
else:
    AnyCheck = by_kind(CHECKS)
