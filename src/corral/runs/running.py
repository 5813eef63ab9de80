"""Playing a study: first its worst cases are chosen, and then its learners are measured on them.

The API does both in one call. The workflow has a rule for each.
"""

import contextlib
import functools
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from corral.core.errors import PastLimit
from corral.environments.instance import Instance
from corral.method.challenge import rescaled
from corral.provenance import sources
from corral.provenance.shelf import NotStored
from corral.runs import workers
from corral.runs.planning import Plan, Task
from corral.runs.runner import Contest, Done, Runner
from corral.runs.store import Store
from corral.simulate.cell import Row

Progress = Callable[[int], object]  # is told of each task's cost, in rounds


class Driver:
    """Hands a plan's tasks to its workers, and gathers their runs."""

    def __init__(self, plan: Plan, do: workers.CarryOut, jobs: int, progress: Progress) -> None:
        self.plan, self.do, self.jobs, self.progress = plan, do, jobs, progress
        self.rows: list[Row] = []
        self.simulated = 0  # the runs that were not found in the store

    def choose(self, again: bool = False) -> list[Task]:
        """Return what to measure. With `again`, it also looks for cases worse than those stored."""
        plan = self.plan
        chosen = {cell: plan.stored(cell) for cell in plan.cells}
        searched = [cell for cell in plan.cells if again or not plan.is_stored(cell)]
        found = {}
        for cell, tasks in zip(searched, self._each(Runner.pick, searched), strict=True):
            found[cell] = tasks
            self.progress(plan.rounds_to_pick(cell))
        if plan.study.worst_cases:
            known = [task for cell in plan.cells if cell not in found for task in chosen[cell][:1]]
            list(self._each(Runner.check_replay, known))
            self._record(found | self._challenged(chosen, found))
            found = {cell: plan.stored(cell) or tasks for cell, tasks in found.items() if tasks}
            # An interval speaks of the stored instance, whether it was found now or long ago.
            self.rows = [row for row in self.rows if row["stage"] == "left out"]
        return [task for tasks in (chosen | found).values() for task in tasks]

    def measure(self, chosen: Sequence[Task]) -> None:
        plan = self.plan
        measured = (each for task in chosen for each in plan.measurements(task))
        tasks = [part for task in measured for part in plan.split(task, self.jobs)]
        for task, _ in zip(tasks, self._each(Runner.measure, tasks), strict=True):
            self.progress(plan.cost(task) * len(task.runs))

    def _each(self, step: workers.Step, tasks: Sequence[Any]) -> Iterator[list[Task]]:
        for (following, rows), simulated in self.do(functools.partial(_counted, step), tasks):
            self.rows += rows
            self.simulated += simulated
            yield following

    def _challenged(
        self, stored: Mapping[Task, list[Task]], found: Mapping[Task, list[Task]]
    ) -> dict[Task, list[Task]]:
        """Set each stored case against what was found, there and at the neighbouring horizons."""
        plan = self.plan
        if plan.study.every_instance:
            return {}
        winners = {cell: [*tasks, *found.get(cell, ())] for cell, tasks in stored.items()}
        contests = {}
        for cell, tasks in found.items():
            if tasks and plan.has_choice(cell):
                rivals = [plan.instance_of(tasks[0]), *self._from_neighbours(cell, winners)]
                if stored[cell] or len(rivals) > 1:
                    contests[cell] = Contest(winners[cell][0], tasks[0], rivals)
        return dict(zip(contests, self._each(Runner.challenge, [*contests.values()]), strict=True))

    def _from_neighbours(self, cell: Task, winners: Mapping[Task, list[Task]]) -> list[Instance]:
        study = self.plan.study
        if not (study.search or study.has_adversary):  # the family's grid is all that there is
            return []
        learner, extend = study.learners[cell.learner], bool(study.search and study.search.extend)
        horizons = study.horizons_of(learner)
        place = horizons.index(cell.horizon)
        return [
            moved
            for horizon in horizons[:place][-1:] + horizons[place + 1 : place + 2]
            for task in winners[cell._replace(horizon=horizon)]
            for moved in rescaled(
                study.environment, self.plan.instance_of(task), cell.horizon, extend
            )
            if learner.meets(moved)
        ]

    def _record(self, found: Mapping[Task, list[Task]]) -> None:
        plan = self.plan
        for cell, tasks in found.items():
            if tasks and plan.has_choice(cell):
                instance = None if plan.study.every_instance else plan.instance_of(tasks[0])
                learner = plan.study.learners[cell.learner]
                plan.worst_cases.put(learner, cell.horizon, instance, tasks[0].choice)


@contextlib.contextmanager
def driving(
    plan: Plan,
    store: Path | None,
    jobs: int = 1,
    apart: bool = False,
    progress: Progress = lambda rounds: None,
    read_only: bool = False,
) -> Iterator[Driver]:
    """Start the workers. With `apart`, even one job has a process of its own."""
    runner = Runner(plan, Store(None if plan.study.environment.is_foreign else store, read_only))
    with workers.in_processes(runner, jobs) if jobs > 1 or apart else workers.here(runner) as do:
        yield Driver(plan, do, jobs, progress)


class Outcome(NamedTuple):
    rows: list[Row]
    simulated: int


def simulate(
    plan: Plan,
    store: Path | None,
    jobs: int = 1,
    apart: bool = False,
    progress: Progress = lambda rounds: None,
) -> Outcome:
    """Play every run of a study."""
    if jobs > 1 and store and not plan.study.runs_user_code:
        # Starting processes takes longer than reading runs.
        with contextlib.suppress(NotStored), driving(plan, store, read_only=True) as driver:
            return _choose_and_measure(driver)
    with driving(plan, store, jobs, apart, progress) as driver:
        return _choose_and_measure(driver)


def _choose_and_measure(driver: Driver) -> Outcome:
    chosen, study = driver.choose(), driver.plan.study
    if study.is_as_written and not sources.is_installed(str(study.worst_cases)):
        driver.plan.worst_cases.save()
    driver.measure(chosen)
    return Outcome(driver.rows, driver.simulated)


def _counted(step: workers.Step, runner: Runner, task: Task | Contest) -> tuple[Done, int]:
    """A learner that passes a limit leaves a row that says so, and is played no further."""
    before = runner.store.played
    if task.learner not in runner.left_out:
        try:
            return step(runner, task), runner.store.played - before
        except PastLimit as error:
            learner = runner.plan.study.learners[task.learner]
            names = {"base_set": learner.base_set, "learner": learner.label}
            runner.left_out[task.learner] = names | {"stage": "left out", "note": str(error)}
    return ([], [runner.left_out[task.learner]]), runner.store.played - before
