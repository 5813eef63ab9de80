"""The file in which a study keeps the worst instance, and the best tuning, of each learner.

A row is found by its key, which names the learner's options and its family. So a learner never
borrows another's worst case, and its labels in the row are only for the reader.
"""

import contextlib
import functools
import logging
import re
import uuid
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Self

import pydantic
import yaml
from pydantic import Field

from corral.core import digests, sources
from corral.core.errors import UserError
from corral.core.limits import LEAP_TOLERANCES
from corral.core.schema import Invalid, Number, Section, Whole, in_file
from corral.environments.instance import Instance
from corral.environments.phases import Phases, WorstPhases
from corral.runs.worst_case.tuning import Choice
from corral.simulate.specs import LearnerSpec
from corral.simulate.starving import starved
from corral.study.loading import BUNDLED, parse_yaml
from corral.study.schema import Study

HEADER = """\
# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
"""
(ALGORITHMS,) = sources.in_package("algorithms")


class Case(Section):
    """One row of the file: the worst case of one learner at one horizon."""

    base_set: str
    learner: str
    horizon: Whole
    instance: str = ""  # its label, unless every instance is measured
    point: dict[str, Number] = Field(default_factory=dict)  # if it lies off the family's grid
    tuning: dict[str, Number] = Field(default_factory=dict)
    tolerance: Annotated[Number, Field(ge=LEAP_TOLERANCES[0], le=LEAP_TOLERANCES[1])] | None = None
    checked: str = ""  # names the row on which leaps at that tolerance agreed with finer ones
    key: str
    code: str

    @property
    def digest(self) -> str:
        said = self.instance, self.point, self.tuning, self.tolerance, self.key, self.code
        return digests.value_digest(self.horizon, *said)[:6]

    @property
    def checked_tolerance(self) -> float | None:
        """The tolerance of its leaps, unless the row has changed since they were checked."""
        return self.tolerance if self.checked == self.digest else None


class _Contents(Section):
    searches: Whole = 0  # how often worse cases were looked for, so that each time has new seeds
    cases: list[Case]

    @pydantic.model_validator(mode="after")
    def _refuse_a_second_row(self) -> Self:
        seen = set()
        for place, case in enumerate(self.cases):
            if (case.key, case.horizon) in seen:
                row = f"{case.learner} at horizon {case.horizon:,}"
                raise Invalid(f"is a second row for {row}: delete one of the two", "cases", place)
            seen.add((case.key, case.horizon))
        return self


class WorstCases:
    """The rows of one study. With no file, there are none."""

    def __init__(self, study: Study) -> None:
        self.study, self.file = study, study.worst_cases
        contents = _read(self.file) if self.file else _Contents(cases=[])
        self.searches = contents.searches
        self.rows = {(case.key, case.horizon): case for case in contents.cases}
        self._saved = self.searches, dict(self.rows)
        self._names: dict[tuple[str, str], tuple[str, str]] = {}

    def row(self, learner: LearnerSpec, horizon: int) -> Case | None:
        if not self.rows:
            return None
        key, _ = self._key_and_code(learner)
        return self.rows.get((key, horizon))

    def is_current(self, learner: LearnerSpec, horizon: int) -> bool:
        """Return whether the learner has a row that was found against its present code."""
        case = self.row(learner, horizon)
        return case is not None and case.code == self._key_and_code(learner)[1]

    def put(
        self,
        learner: LearnerSpec,
        horizon: int,
        instance: Instance | None,
        choice: Choice | None,
        tolerance: float | None = None,
    ) -> None:
        """Store a row. Without a `tolerance`, it keeps its last one if nothing else changed."""
        key, code = self._key_and_code(learner)
        listed = {each.label for each in self.study.environment.instances(horizon)}
        is_off_grid = instance and instance.label.partition(" starved=")[0] not in listed
        case = Case(
            base_set=learner.base_set,
            learner=learner.label,
            horizon=horizon,
            instance=instance.label if instance else "",
            point=dict(instance.point) if instance and is_off_grid else {},
            tuning=_rounded(choice.options) if choice else {},
            tolerance=tolerance,
            key=key,
            code=code,
        )
        if tolerance:
            case = case.model_copy(update={"checked": case.digest})
        elif old := self.rows.get((key, horizon)):
            kept = case.model_copy(update={"tolerance": old.tolerance, "checked": old.checked})
            case = kept if kept.checked_tolerance else case
        self.rows[key, horizon] = case

    def instance(self, case: Case, listed: Sequence[Instance]) -> Instance:
        """Build a row's instance, unless it is among those that are `listed`."""
        for instance in listed:
            if instance.label == case.instance:
                return instance
        label, _, rule = case.instance.partition(" starved=")
        built = self._off_the_grid(case, label)
        if (
            built is None
            or built.sizes_for_constructors != listed[0].sizes_for_constructors
            or rule not in ("", *self.study.starved)
        ):
            raise self._refusal(case, f"instance {case.instance!r}")
        return starved(built, rule or "always")

    def choice(self, case: Case, choices: Sequence[Choice]) -> Choice | None:
        for choice in choices:
            if _rounded(choice.options) == case.tuning:
                return choice
        if choices or case.tuning:
            raise self._refusal(case, f"tuning {case.tuning}")
        return None

    def digest(self) -> str:
        """Return a digest of what the rows say, whatever their order and labels."""
        rows = (self.rows[each] for each in sorted(self.rows))
        return digests.value_digest(
            [row.model_dump(exclude={"base_set", "learner"}) for row in rows]
        )

    def save(self) -> None:
        """Write the file whole, if there is anything new. Rows that no learner has now are kept."""
        if not self.file or (self.searches, self.rows) == self._saved:
            return
        learners = [(each.base_set, each.label) for each in self.study.learners]
        places = {names: place for place, names in enumerate(learners)}
        rows = sorted(
            self.rows.values(),
            key=lambda row: (places.get((row.base_set, row.learner), len(places)), row.horizon),
        )
        partial = self.file.with_name(f".{uuid.uuid4().hex}.partial")
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            partial.write_text(_comments_in(self.file) + _text(self.searches, rows), "utf-8")
            partial.replace(self.file)
            self._saved = self.searches, dict(self.rows)
        except OSError as error:
            words = "%s: %s, so the worst cases that were found are not kept."
            logging.getLogger("corral").warning(words, self.file, error.strerror)

    def _off_the_grid(self, case: Case, label: str) -> Instance | None:
        family = self.study.environment
        with contextlib.suppress(ValueError, LookupError, NotImplementedError):
            if isinstance(family, WorstPhases) and label.startswith("{"):
                return Phases.model_validate(parse_yaml(label, "")).instances(case.horizon)[0]
            if (moved := family.at(case.horizon, case.point)).label == label:
                return moved
        return None

    def _refusal(self, case: Case, what: str) -> UserError:
        row = f"the row of {case.learner} over {case.base_set} at horizon {case.horizon:,}"
        remedy = "mend the row, or delete it to search anew"
        return UserError(
            f"{self.file}: {row} has the {what}, which the study cannot build: {remedy}"
        )

    @functools.cached_property
    def _family(self) -> str:
        family = self.study.environment
        if isinstance(family, WorstPhases):  # its budget says how hard to look, and not where
            family = family.model_copy(update={"budget": 1.0})
        return digests.value_digest(family, digests.data_digest(family.files()), self.study.starved)

    def _key_and_code(self, learner: LearnerSpec) -> tuple[str, str]:
        names = learner.base_set, learner.label
        if names not in self._names:
            options = [sorted(spec.identity().items()) for spec in learner.algorithms]
            meets = learner.instances, self.study.every_instance, self._family
            played = learner.loss_range, learner.restarts, self.study.tune.get(learner.label)
            key = digests.value_digest(options, meets, played)
            self._names[names] = key, self._code_of(learner)
        return self._names[names]

    def _code_of(self, learner: LearnerSpec) -> str:
        files = set(learner.files)
        if learner.is_user_code or self.study.environment.is_user_code:
            files |= {file for file in self.study.inputs if file.suffix == ".py"}
        if not all(file.is_file() for file in files):  # as for a class in a notebook
            return f"unknown-{uuid.uuid4().hex[:4]}"
        imported = [file for file in sources.closure(files) if file.is_relative_to(ALGORITHMS)]
        return digests.code_digest([*files, *imported])


def _rounded(options: dict[str, float]) -> dict[str, float]:
    return {name: float(f"{value:.6g}") for name, value in options.items()}


def _read(file: Path) -> _Contents:
    """Read a file of worst cases. A copy of a bundled study starts from the bundled rows."""
    for place in file, BUNDLED / file.parent.name / file.name:
        if place.is_file() and place.stat().st_size:
            with in_file(place):
                return _Contents.model_validate(parse_yaml(place.read_bytes(), place))
    return _Contents(cases=[])


def _comments_in(file: Path) -> str:
    """Return the header, and under it each comment that the user has added to the file."""
    written = file.read_text("utf-8-sig", "replace") if file.is_file() else ""
    comments = [*HEADER.splitlines(), *re.findall(r"(?:^|\s)(#.*)", written, re.MULTILINE)]
    return "".join(f"{comment}\n" for comment in dict.fromkeys(comments))


def _text(searches: int, rows: Iterable[Case]) -> str:
    lines = [f"searches: {searches}\n", "cases:\n"]
    for row in rows:
        values = row.model_dump(exclude_defaults=True)
        if row.horizon.bit_count() == 1:
            values["horizon"] = f"2^{row.horizon.bit_length() - 1}"
        flow = yaml.safe_dump(
            values, default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**6
        )
        lines.append(f"  - {flow}")
    return "".join(lines)
