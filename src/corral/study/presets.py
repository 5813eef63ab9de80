"""Running a study at other sizes, which a preset, a flag or an argument gives."""

import logging
import math
import os
from typing import Annotated, Any

from pydantic import Field

from corral.core.limits import MAX_RUNS
from corral.core.schema import Invalid, Number, Section, Whole, parse_number
from corral.environments.phases import WorstPhases
from corral.study.checks import Matches
from corral.study.design import Horizons, Runs
from corral.study.schema import Claim, Study


class Preset(Section):
    folder: str = "."  # holds its results/ and figures/
    compiled: bool = True  # tiny runs end sooner than their compilation would
    horizons: Horizons | None = None  # in place of each study's
    runs: Runs | None = None  # likewise
    more_horizons: Annotated[Whole, Field(ge=0, le=8)] = 0  # each 4 times the last
    runs_factor: Annotated[Number, Field(gt=0)] = 1
    budget_factor: Annotated[Number, Field(gt=0, le=100)] = 1  # on the adversary's work
    vary: bool = True  # whether to run the varied constants
    cross_check: bool = True  # whether to run the cross-checks, and judge their claims
    check_leaps: bool = True  # whether to compare leaps with finer ones
    changes: dict[str, dict[str, Any]] = Field(default_factory=dict)  # further keys, by study

    @property
    def resizes(self) -> bool:
        return self != Preset(folder=self.folder, compiled=self.compiled, changes=self.changes)

    def apply_to_this_process(self) -> None:
        if not self.compiled:
            os.environ["NUMBA_DISABLE_JIT"] = "1"

    def overrides(self, study: Study) -> dict[str, Any]:
        """Return the keys of `study` that the preset replaces. A single horizon stays single."""
        horizons = list(self.horizons or study.horizons)
        if len(study.horizons) == 1:
            horizons = horizons[:1]
        elif not study.bakeoff:  # its last horizon already takes in all the rows
            simulators = [*study.simulators, *study.simulator_of.values()]
            reach = min(each.longest_horizon for each in simulators)
            longer = [horizons[-1] * 4 ** (k + 1) for k in range(self.more_horizons)]
            horizons += [horizon for horizon in longer if horizon <= reach]
        changes: dict[str, Any] = {
            "horizons": horizons,
            "runs": self._runs(study.runs),
            "picking_runs": 1 if self.runs else self._runs(study.picking_runs),
            "effort": {} if self.runs else study.effort,
            "effort_in": {} if self.runs else study.effort_in,
            "vary": study.vary if self.vary else {},
        }
        if self.horizons:  # the study's own ranges of horizons would miss these
            changes |= {"fit_from": 0, "spans": {}}
            if study.simulator.exact_until:
                changes["simulator"] = study.simulator.model_copy(
                    update={"exact_until": horizons[0]}
                )
        if study.simulator.is_checked and not self.check_leaps:
            simulator = changes.get("simulator", study.simulator)
            changes["simulator"] = simulator.model_copy(update={"tolerance": simulator.leaps_at})
        if isinstance(family := study.environment, WorstPhases):
            budget = family.budget * self.budget_factor
            changes["environment"] = family.model_copy(update={"budget": budget})
        if study.search and self.runs:
            changes["search"] = study.search.model_copy(update={"runs": 1, "points": 3})
        if study.cross_check and self.cross_check:
            runs = max(2, self._runs(study.cross_check.runs))
            changes["cross_check"] = study.cross_check.model_copy(
                update={"runs": runs} | ({"effort": {}} if self.runs else {})
            )
        elif study.cross_check:
            changes["cross_check"] = None
        return {key: new for key, new in changes.items() if new != getattr(study, key)}

    def _runs(self, count: int) -> int:
        return self.runs or min(MAX_RUNS, math.ceil(count * self.runs_factor))


def resized(study: Study, written_horizons: Any, warn: bool) -> Study:
    """Drop the spans that are now too short, and the claims that the study can no longer judge."""

    def enough(first: float, last: float) -> bool:
        return sum(first <= horizon <= last for horizon in study.horizons) >= 3

    spans = {label: span for label, span in study.spans.items() if enough(*span)}
    fit_from = study.fit_from if enough(study.fit_from, study.horizons[-1]) else 0
    study = study.model_copy(update={"spans": spans, "fit_from": fit_from})
    written = map(parse_number, written_horizons) if isinstance(written_horizons, list) else []
    last_horizon_moved = max(written, default=study.horizons[-1]) != study.horizons[-1]
    claims = {}
    for name, claim in study.claims.items():
        if not (need := _unmet_need(claim, study, last_horizon_moved)):
            claims[name] = claim
        elif warn:
            logging.getLogger("corral").warning("No verdict on %s, which needs %s.", name, need)
    return study.model_copy(update={"claims": claims})


def _unmet_need(claim: Claim, study: Study, last_horizon_moved: bool) -> str | None:
    if last_horizon_moved and any(isinstance(check, Matches) for check in claim.checks):
        return "the horizon of its published figure"
    try:
        return next(filter(None, (check.needs(study) for check in claim.checks)), None)
    except Invalid:
        return None  # a fault of the file, which validation will place
