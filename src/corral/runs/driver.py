"""Playing a study: first its worst cases are chosen, and then its learners are measured on them.

The API does both in one call. The workflow has a rule for each.
"""

import contextlib
import functools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from corral.core import sources
from corral.core.errors import PastLimit
from corral.core.progress import doing, note
from corral.core.protocols import Row
from corral.environments.instance import Instance
from corral.environments.open_families import OpenFamily
from corral.runs import workers
from corral.runs.planning import Batch, ExperimentKey, Plan, Setup
from corral.runs.runner import Challenge, Runner, StepResult
from corral.runs.store import NotStored, Store
from corral.runs.worst_case.picking import rescaled

Progress = Callable[[int], object]  # is told of each task's cost, in rounds
Setups = Mapping[ExperimentKey, list[Setup]]
Task = Setup | Challenge | Batch
ACTIVITIES: dict[workers.Step, str] = {
    Runner.pick: "finding the worst case of",
    Runner.check_compiled: "checking",
    Runner.challenge: "comparing worst cases of",
    Runner.check_leaps: "checking the leaps of",
}


class Driver:
    """The coordinator that hands the steps of a plan to its workers, and gathers their runs."""

    def __init__(
        self, plan: Plan, carry_out: workers.CarryOut, jobs: int, progress: Progress
    ) -> None:
        self.plan, self.carry_out, self.jobs, self.progress = plan, carry_out, jobs, progress
        self.rows: list[Row] = []
        self.simulated = 0  # the runs that were not found in the store

    def choose(self, again: bool = False) -> list[Setup]:
        """Return what to measure. With `again`, it also looks for cases worse than those stored."""
        plan = self.plan
        stored = {key: plan.stored(key) for key in plan.keys}
        searched = [Setup(key) for key in plan.keys if again or not plan.is_stored(key)]
        found = {}
        for start, setups in zip(searched, self._run_step(Runner.pick, searched), strict=True):
            found[start.key] = setups
            self.progress(plan.cost_to_pick(start.key))
        if plan.study.worst_cases:
            known = [setups[0] for key, setups in stored.items() if key not in found]
            list(self._run_step(Runner.check_compiled, known))
            self._record(found | self._challenged(stored, found))
            found = {key: plan.stored(key) or setups for key, setups in found.items() if setups}
            # An interval speaks of the stored instance, whether it was found now or long ago.
            self.rows = [row for row in self.rows if row["stage"] == "left out"]
        chosen = stored | found
        unchecked = [key for key in chosen if any(not each.tolerance for each in chosen[key])]
        chosen |= self._with_checked_leaps(chosen)
        replaced = self._picked_at_finer_leaps([start.key for start in searched], chosen)
        chosen |= self._with_checked_leaps(replaced, again=True)
        for key in unchecked:
            self._note_refinement(key, chosen[key])
        return [setup for setups in chosen.values() for setup in setups]

    def measure(self, setups: Sequence[Setup]) -> None:
        """Play the runs of each setup, and add them to `rows`."""
        plan = self.plan
        whole = (batch for setup in setups for batch in plan.batches(setup))
        batches = [part for batch in whole for part in plan.split(batch, self.jobs)]
        for batch, _ in zip(batches, self._run_step(Runner.measure, batches), strict=True):
            self.progress(plan.cost_of(batch))

    def _run_step(self, step: workers.Step, tasks: Sequence[Task]) -> Iterator[list[Setup]]:
        for result, simulated in self.carry_out(functools.partial(_counted_step, step), tasks):
            self.rows += result.rows
            self.simulated += simulated
            yield result.setups

    def _note_refinement(self, key: ExperimentKey, setups: list[Setup]) -> None:
        (usual,) = self.plan.modes(Setup(key))
        if setups and (finer := self.plan.modes(setups[0])[0]) != usual:
            problem = f"leaps at the tolerance {usual.tolerance:g} were biased"
            note(f"{self.plan.name_of(key)}: {problem}, so it uses {finer.tolerance:g}.")

    def _picked_at_finer_leaps(self, keys: Sequence[ExperimentKey], chosen: Setups) -> Setups:
        """Challenge each new worst case whose leaps were refined, since it may suit their bias."""
        plan, challenges = self.plan, []
        for key in keys:
            if chosen[key] and plan.has_choice(key) and not plan.study.every_instance:
                (holder,) = chosen[key]
                if plan.modes(holder) != plan.modes(Setup(key)):
                    rivals = [*plan.family(key), *self._from_neighbours(key, chosen)]
                    challenges.append(Challenge(holder, holder, rivals))
        kept = zip(challenges, self._run_step(Runner.challenge, challenges), strict=True)
        return {
            each.key: setups
            for each, setups in kept
            if setups and plan.instance_of(setups[0]).label != plan.instance_of(each.holder).label
        }

    def _with_checked_leaps(
        self, chosen: Setups, again: bool = False
    ) -> dict[ExperimentKey, list[Setup]]:
        """Check the leaps that need it. An experiment takes the finest that any instance needs."""
        plan = self.plan
        keys = [key for key in chosen if plan.checks_leaps(key)]
        unchecked = [
            setup for key in keys for setup in chosen[key] if again or setup.tolerance is None
        ]
        results: dict[ExperimentKey, list[Setup]] = {setup.key: [] for setup in unchecked}
        for setups in self._run_step(Runner.check_leaps, unchecked):
            for setup in setups:
                results[setup.key].append(setup)
        checked = {}
        for key, setups in results.items():
            if len(setups) < len(chosen[key]):  # the learner was left out
                checked[key] = list[Setup]()
                continue
            tolerance = min(setup.tolerance or math.inf for setup in setups)
            checked[key] = [setup._replace(tolerance=tolerance) for setup in setups]
            if plan.study.worst_cases:
                self._put(checked[key][0], tolerance)
        return checked

    def _challenged(self, stored: Setups, found: Setups) -> dict[ExperimentKey, list[Setup]]:
        """Set each stored case against what was found, there and at the neighbouring horizons."""
        plan = self.plan
        if plan.study.every_instance:
            return {}
        winners = {key: [*setups, *found.get(key, ())] for key, setups in stored.items()}
        challenges = {}
        for key, setups in found.items():
            if setups and plan.has_choice(key):
                rivals = [plan.instance_of(setups[0]), *self._from_neighbours(key, winners)]
                if stored[key] or len(rivals) > 1:
                    challenges[key] = Challenge(winners[key][0], setups[0], rivals)
        kept = self._run_step(Runner.challenge, list(challenges.values()))
        return dict(zip(challenges, kept, strict=True))

    def _from_neighbours(self, key: ExperimentKey, winners: Setups) -> list[Instance]:
        """Rescale the worst instances of the horizons before and after this one."""
        study, learner = self.plan.study, self.plan.learner(key)
        if not (study.search or study.has_adversary):  # the family's grid is all that there is
            return []
        extend, horizons = bool(study.search and study.search.extend), study.horizons_of(learner)
        place, moved = horizons.index(key.horizon), list[Instance]()
        neighbours = [T for other, T in enumerate(horizons) if abs(other - place) == 1]
        for horizon in neighbours:
            for setup in winners[key._replace(horizon=horizon)]:
                instance = self.plan.instance_of(setup)
                moved += rescaled(study.environment, instance, key.horizon, extend)
        return list(filter(learner.meets, moved))

    def _record(self, found: Setups) -> None:
        for key, setups in found.items():
            if setups and (self.plan.has_choice(key) or self.plan.checks_leaps(key)):
                self._put(setups[0])

    def _put(self, setup: Setup, tolerance: float | None = None) -> None:
        plan, key = self.plan, setup.key
        instance = None if plan.study.every_instance else plan.instance_of(setup)
        plan.worst_cases.put(plan.learner(key), key.horizon, instance, setup.choice, tolerance)


@contextlib.contextmanager
def driving(
    plan: Plan,
    store: Path | None,
    jobs: int = 1,
    in_subprocess: bool = False,
    progress: Progress = lambda rounds: None,
    read_only: bool = False,
) -> Iterator[Driver]:
    """Start the workers. With `in_subprocess`, even one job has a process of its own."""
    family = plan.study.environment
    if isinstance(family, OpenFamily) and any(spec.kept_as is None for _, spec in family.members):
        store = None
    runner = Runner(plan, Store(store, read_only))
    if jobs > 1 or in_subprocess:
        pool = workers.in_processes(runner, jobs)
    else:
        pool = workers.in_this_process(runner)
    with pool as carry_out:
        yield Driver(plan, carry_out, jobs, progress)


def simulate(
    plan: Plan,
    store: Path | None,
    jobs: int = 1,
    in_subprocess: bool = False,
    progress: Progress = lambda rounds: None,
) -> Driver:
    """Play every run of a study, and return the driver that holds them."""
    if store and (jobs > 1 or in_subprocess) and _may_be_stored(plan, in_subprocess):
        # Starting processes takes longer than reading runs.
        with contextlib.suppress(NotStored), driving(plan, store, read_only=True) as driver:
            return _choose_and_measure(driver)
    with driving(plan, store, jobs, in_subprocess, progress) as driver:
        return _choose_and_measure(driver)


def _may_be_stored(plan: Plan, in_subprocess: bool) -> bool:
    """Say whether this process can look for all of a study's runs in the store."""
    specs = plan.study.user_specs
    # A file may import a module of the caller's, of which only a new process would see an edit.
    if in_subprocess and any(spec.folder for spec in specs) and workers.has_user_modules():
        return False
    return all(spec.kept_as for spec in specs)


def _choose_and_measure(driver: Driver) -> Driver:
    setups, study = driver.choose(), driver.plan.study
    if study.is_as_written and not sources.is_installed(str(study.worst_cases)):
        driver.plan.worst_cases.save()
    driver.measure(setups)
    return driver


def _counted_step(step: workers.Step, runner: Runner, task: Task) -> tuple[StepResult, int]:
    """Carry out a step, and count its new runs.

    A learner that passes a limit leaves a row that says so, and is played no further.
    """
    before, place = runner.store.played, task.key.learner
    if place not in runner.left_out:
        try:
            with doing(f"{ACTIVITIES.get(step, 'playing')} {runner.plan.name_of(task.key)}"):
                return step(runner, task), runner.store.played - before
        except PastLimit as error:
            learner = runner.plan.learner(task.key)
            names = {"base_set": learner.base_set, "learner": learner.label}
            runner.left_out[place] = names | {"stage": "left out", "note": str(error)}
    return StepResult([], [runner.left_out[place]]), runner.store.played - before
