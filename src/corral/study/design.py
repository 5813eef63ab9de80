"""The keys of a study that say what is played, and the learners that follow from them."""

import functools
import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import pydantic
from pydantic import AfterValidator, BeforeValidator, Field

from corral.core import limits
from corral.core.grids import stem
from corral.core.schema import FOLDER, Invalid, Number, Section, Whole, by_kind, unknown, within
from corral.environments.families import ENVIRONMENTS
from corral.environments.instance import Family
from corral.environments.open_families import OpenFamily
from corral.environments.phases import WorstPhases
from corral.simulate.specs import BaseSpec, LearnerSpec, MasterSpec
from corral.simulate.starving import Rule
from corral.study.sections import CrossCheck, Effort, Range, Search, Simulator, Trace
from corral.study.shorthands import write_out_bases, write_out_masters
from corral.user_code.classes import ClassSpec

if TYPE_CHECKING:
    AnyFamily = Family
else:
    AnyFamily = by_kind(ENVIRONMENTS, own=OpenFamily)

ALONE = "alone:"
# What `vary` may multiply a constant by, under the names of their columns.
FACTORS = {"half": 0.5, "twice": 2.0, "quarter": 0.25, "four_times": 4.0}


def _distinct_and_sorted(horizons: list[int]) -> list[int]:
    if repeated := [horizon for horizon, count in Counter(horizons).items() if count > 1]:
        raise Invalid(f"{repeated[0]} is listed twice")
    return sorted(horizons)


def _check_simulator_reaches(horizon: int, info: pydantic.ValidationInfo) -> int:
    main = info.data.get("simulator") or Simulator(kind="leap")
    others = info.data.get("simulator_of", {}).values()
    max([main, *others], key=lambda each: each.longest_horizon).check_horizon(horizon)
    return horizon


def _beside_the_study(file: Path) -> Path:
    return ((FOLDER.get() or Path()) / file.expanduser()).absolute()


Seed = Annotated[Whole, Field(ge=0)]
Runs = Annotated[Whole, Field(ge=1, le=limits.MAX_RUNS)]
Horizons = Annotated[
    list[Annotated[Whole, Field(ge=limits.MIN_HORIZON), AfterValidator(_check_simulator_reaches)]],
    Field(min_length=1, max_length=limits.MAX_HORIZONS),
    AfterValidator(_distinct_and_sorted),
]
LossRanges = Annotated[list[Annotated[Number, Field(gt=1)]], Field(min_length=2, max_length=32)]
Sweep = Annotated[
    dict[str, Annotated[list[Number], Field(min_length=3, max_length=64)]],
    Field(min_length=1, max_length=1),
]
BaseSet = Annotated[
    list[BaseSpec],
    Field(min_length=1, max_length=limits.MAX_BASES),
    BeforeValidator(write_out_bases),
]


class SideSet(Section):
    """The options of a base set that is only for comparison. It is not varied or cross-checked."""

    learners: Annotated[list[str], Field(min_length=1)] | None = None  # in place of all
    instances: str = ""  # words that an instance's label must have, such as  bait=0
    restarts: bool = True


class Design(Section):
    """A study without its claims and figures."""

    title: str = ""
    seed: Seed = 0
    runs: Runs
    picking_runs: Runs = 4
    effort: Effort = Field(default_factory=dict)
    effort_in: dict[str, Effort] = Field(default_factory=dict)  # by base set
    simulator: Simulator = Field(default="exact", validate_default=True)
    simulator_of: dict[str, Simulator] = Field(default_factory=dict)  # by learner, in its place
    horizons: Horizons
    fit_from: Whole = 0
    spans: dict[str, tuple[Whole, Whole]] = Field(default_factory=dict)
    environment: AnyFamily
    base_sets: Annotated[dict[str, BaseSet], Field(min_length=1)]
    side_sets: dict[str, SideSet] = Field(default_factory=dict)
    masters: Annotated[dict[str, MasterSpec], BeforeValidator(write_out_masters)] = Field(
        default_factory=dict
    )
    alone: bool | list[str] = True
    every_instance: bool = False
    search: Search | None = None
    worst_cases: Annotated[Path, AfterValidator(_beside_the_study)] | None = None
    loss_ranges: LossRanges | None = None
    starved: Annotated[list[Rule], Field(min_length=1)] = Field(["always"])
    vary: dict[str, str] = Field(default_factory=dict)
    vary_by: Literal[2, 4] = 2
    sweep: dict[str, Sweep] = Field(default_factory=dict)
    tune: dict[str, Annotated[dict[str, Range], Field(min_length=1, max_length=3)]] = Field(
        default_factory=dict
    )
    trace: Trace | None = None
    checkpoints: Annotated[Whole, Field(ge=2, le=limits.MAX_CHECKPOINTS)] | None = None
    paired: bool = False  # whether all learners meet the same random numbers in the environment
    bakeoff: bool = False  # whether to rank the masters over the instances, as over data sets
    cross_check: CrossCheck | None = None
    distinct_rates: bool = False  # whether an exponent must also exclude its neighbours

    @pydantic.field_validator("alone", mode="wrap")
    @classmethod
    def _explain_alone(cls, value: Any, handler: Any) -> Any:
        try:
            return handler(value)
        except pydantic.ValidationError:
            raise Invalid("should be true, false or a list of bases' labels") from None

    @functools.cached_property
    def inputs(self) -> list[Path]:
        """The study's own files, its data and the user's code. Loading a study fills this in."""
        return []

    @functools.cached_property
    def is_as_written(self) -> bool:
        """Whether no caller has replaced any of its keys. Loading a study sets this."""
        return False

    @functools.cached_property
    def learners(self) -> list[LearnerSpec]:
        """The learners: each master over each base set, each base alone, and their variants."""
        plain = [each for name in self.base_sets for each in self._learners_of(name)]
        labels = dict.fromkeys(learner.label for learner in plain)
        variants = []
        for label, option in self.vary.items():
            with within("vary", label):
                if label not in labels:
                    raise Invalid(unknown("learner", label, labels))
                variants += [
                    learner.scaled(option, factor)
                    for learner in plain
                    for factor in self.factors.values()
                    if learner.label == label and self.is_varied(learner)
                ]
        if self.loss_ranges:
            if any(each.master is None for each in variants):
                raise Invalid("cannot vary a base that is measured at several loss_ranges", "vary")
            ranges = sorted(set(self.loss_ranges))
            variants += [each.fed(rho) for each in plain if not each.master for rho in ranges]
        for label, options in self.sweep.items():
            ((option, values),) = options.items()
            swept = [each for each in plain if each.master and each.label == label]
            variants += [each.at(option, value) for each in swept for value in sorted(set(values))]
        return [replace(each, paired=self.paired) for each in plain + variants]

    @property
    def main_sets(self) -> list[str]:
        return [name for name in self.base_sets if name not in self.side_sets]

    @property
    def has_adversary(self) -> bool:
        return isinstance(self.environment, WorstPhases)

    @property
    def runs_user_code(self) -> bool:
        """Whether it runs a user's code, which may read anything."""
        return self.environment.is_user_code or any(each.is_user_code for each in self.learners)

    @property
    def user_specs(self) -> list[ClassSpec]:
        """The specs of the user's classes, among its algorithms and its environments."""
        specs: list[ClassSpec] = [spec for each in self.learners for spec in each.algorithms]
        if isinstance(self.environment, OpenFamily):
            specs += [spec for _, spec in self.environment.members]
        return [spec for spec in specs if spec.is_user_code]

    @property
    def needs_a_new_process(self) -> bool:
        """Whether a process that has run the study might keep stale code or constants."""
        specs = [spec for learner in self.learners for spec in learner.algorithms]
        return self.environment.needs_a_new_process or any(s.needs_a_new_process for s in specs)

    def is_varied(self, learner: LearnerSpec) -> bool:
        return learner.label in self.vary and learner.base_set not in self.side_sets

    @property
    def simulators(self) -> list[Simulator]:
        return [self.simulator, *(self.cross_check.simulators if self.cross_check else ())]

    def simulator_for(self, learner: LearnerSpec) -> Simulator:
        return self.simulator_of.get(learner.variant_of or learner.label, self.simulator)

    def simulators_for(self, learner: LearnerSpec) -> list[Simulator]:
        """Return a learner's own simulator, then those of the cross-check if it takes part."""
        others = self.simulators[1:] if self.cross_checked_horizons(learner) else []
        return [self.simulator_for(learner), *others]

    @property
    def factors(self) -> dict[str, float]:
        """The factors by which `vary` multiplies a constant, under the names of their columns."""
        return {word: by for word, by in FACTORS.items() if self.vary_by in (by, 1 / by)}

    def span(self, learner: LearnerSpec) -> tuple[float, float]:
        return self.spans.get(learner.variant_of or learner.label, (self.fit_from, math.inf))

    def fitted_horizons(self, learner: LearnerSpec) -> list[int]:
        first, last = self.span(learner)
        return [horizon for horizon in self.horizons if first <= horizon <= last]

    def effort_at(self, learner: LearnerSpec, horizon: int) -> int:
        """Return the factor on a noisy learner's runs. It is 1 at a horizon that is not fitted."""
        fitted = horizon in self.fitted_horizons(learner)
        effort = self.effort | self.effort_in.get(learner.base_set, {})
        return effort.get(learner.variant_of or learner.label, 1) if fitted else 1

    def cross_checked_horizons(self, learner: LearnerSpec) -> list[int]:
        if not self.cross_check or learner.label in self.cross_check.skip:
            return []
        if learner.variant_of or learner.base_set in self.side_sets:
            return []
        return self.fitted_horizons(learner)

    def horizons_of(self, learner: LearnerSpec) -> list[int]:
        """Return the horizons at which a learner runs.

        It stops at the end of its span. Variants and side sets run only within that span.
        """
        if learner.variant_of or learner.base_set in self.side_sets:
            return self.fitted_horizons(learner)
        return [horizon for horizon in self.horizons if horizon <= self.span(learner)[1]]

    def _learners_of(self, base_set: str) -> list[LearnerSpec]:
        side = self.side_sets.get(base_set, SideSet())
        found = {each.label: each for each in self._candidates(base_set, side.learners is not None)}
        for label in side.learners or ():
            if label not in {*found, *map(stem, found)}:
                raise Invalid(unknown("learner", label, found), "side_sets", base_set, "learners")
        return [
            replace(learner, instances=tuple(side.instances.split()), restarts=side.restarts)
            for label, learner in found.items()
            if {label, stem(label)} & {*(side.learners or found)}
        ]

    def _candidates(self, base_set: str, all_alone: bool) -> Iterator[LearnerSpec]:
        bases = self.base_sets[base_set]
        for label, master in self.masters.items():
            title = _title(master.cls, label, self._is_only_of_its_kind(master))
            if master.shares and title != label:
                title = f"shared {title}"
            yield LearnerSpec(base_set, label, master.title or title, tuple(bases), master)
        for label, title, base in self.named_bases(base_set):
            wanted = all_alone or self.alone is True or label in (self.alone or [])
            if wanted and not base.is_many:
                alone = LearnerSpec(base_set, ALONE + label, f"{title} alone", (base,))
                yield replace(alone, loss_range=1.0) if self.loss_ranges else alone

    def _is_only_of_its_kind(self, master: MasterSpec) -> bool:
        forms = [(other.kind, other.shares) for other in self.masters.values()]
        return forms.count((master.kind, master.shares)) == 1

    def named_bases(self, base_set: str) -> Iterator[tuple[str, str, BaseSpec]]:
        """Yield each base with its label and title. A repeated kind is numbered by its place."""
        bases = self.base_sets[base_set]
        counts = Counter(base.label or base.name for base in bases)
        for place, base in enumerate(bases):
            label = base.label or base.name
            title = base.title or _title(base.cls, label, base.label is None)
            if base.label is None and counts[label] > 1:
                label, title = f"{label}-{place}", base.title or f"{title} {place}"
            yield label, title, base

    def learner(self, base_set: str | None, label: str) -> LearnerSpec:
        if base_set is None and len(self.main_sets) != 1:
            raise Invalid("needs a base_set beside it, since the study has several")
        base_set = base_set or self.main_sets[0]
        if base_set not in self.base_sets:
            raise Invalid(unknown("base set", base_set, self.base_sets))
        known = {each.label: each for each in self.learners if each.base_set == base_set}
        if label not in known:
            raise Invalid(unknown("learner", label, known))
        return known[label]


def _title(cls: type, label: str, unambiguous: bool) -> str:
    title = vars(cls).get("title")  # not an inherited one, which would be another algorithm's
    return title if unambiguous and isinstance(title, str) else label
