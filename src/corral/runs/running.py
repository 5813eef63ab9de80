"""Running some or all of a study's learners, in one process or in several."""

import functools
import multiprocessing
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from corral.environments.instance import Instance
from corral.runs import search, tuning
from corral.runs.cell import Cell, Row, picking_cost, run_cost
from corral.spec.study import Study
from corral.runs.tracing import trace

Instances = Mapping[int, Sequence[Instance]]  # by horizon

ROUNDS_PER_TASK = 2**23


class Task(NamedTuple):
    learner: int  # its place in the study
    horizon: int
    choice: tuning.Choice | None = None
    instance: int | Instance = 0  # its place in the family, unless a search found it
    runs: range = range(0)
    crossed: bool = False  # whether the runs are those of the cross-check


class Runner:
    """Carries out a study's tasks. A worker process is given one, so tasks stay small."""

    def __init__(self, study: Study, instances: Instances) -> None:
        self.study = study
        self.instances = instances

    def family(self, task: Task) -> list[Instance]:
        return list(filter(self.study.learners[task.learner].meets, self.instances[task.horizon]))

    def cell(self, task: Task) -> Cell:
        learner, instances = self.study.learners[task.learner], self.family(task)
        tolerance = self.study.simulator.tolerance_at(task.horizon)
        cell = Cell(learner, instances, self.study.seed, tolerance)
        return tuning.tuned(cell, task.choice) if task.choice else cell

    def effort(self, task: Task) -> int:
        return self.study.effort_at(self.study.learners[task.learner], task.horizon)

    def choices(self, task: Task) -> list[tuning.Choice]:
        ranges = self.study.tune.get(self.study.learners[task.learner].label)
        return tuning.choices(ranges, task.horizon) if ranges else []

    def rounds_to_pick(self, task: Task) -> int:
        instances, runs = len(self.family(task)), self.study.picking_runs
        count = 0 if self.study.every_instance else picking_cost(instances, runs)
        count += self.study.search.cost if self.study.search else 0
        if choices := self.choices(task):
            count += tuning.tuning_cost(len(choices), instances, runs)
        return count * self.effort(task) * self.cost(task)

    def tolerances(self, task: Task) -> list[float | None]:
        """Those of the simulators that play each of a task's runs."""
        simulators = self.study.simulators if task.crossed else [self.study.simulator]
        return list(dict.fromkeys(each.tolerance_at(task.horizon) for each in simulators))

    def cost(self, task: Task) -> int:
        return sum(run_cost(task.horizon, tolerance) for tolerance in self.tolerances(task))

    def cells(self, learner: int) -> list[Task]:
        return [Task(learner, T) for T in self.study.horizons_of(self.study.learners[learner])]

    def measurements(self, task: Task) -> list[Task]:
        """All the runs on one chosen instance."""
        study, learner = self.study, self.study.learners[task.learner]
        tasks = [task._replace(runs=range(study.runs * self.effort(task)))]
        if study.cross_check and task.horizon in study.crossed_horizons(learner):
            tasks.append(task._replace(runs=range(study.cross_check.runs), crossed=True))
        return tasks

    def rounds(self, learner: int) -> int:
        """About how long one learner takes in all, in exact rounds."""
        return sum(
            self.rounds_to_pick(cell)
            + sum(self.cost(task) * len(task.runs) for task in self.measurements(cell))
            * (len(self.family(cell)) if self.study.every_instance else 1)
            for cell in self.cells(learner)
        )

    def pick(self, task: Task) -> tuple[list[Task], list[Row]]:
        """What to measure, and the runs that chose its instance."""
        study, effort = self.study, self.effort(task)
        runs = study.picking_runs * effort
        if choices := self.choices(task):
            task = task._replace(choice=tuning.best_choice(self.cell(task), choices, runs))
        cell = self.cell(task)
        if study.every_instance:
            return [task._replace(instance=i) for i in range(len(cell.instances))], []
        worst, rows = cell.pick_worst(runs)
        if not study.search:
            return [task._replace(instance=worst)], rows
        plan = study.search.model_copy(update={"runs": study.search.runs * effort})
        found, searched = search.refine(cell, study.environment, cell.instances[worst], plan, runs)
        return [task._replace(instance=found)], rows + searched

    def measure(self, task: Task) -> list[Row]:
        cell = self.cell(task)
        instance = (
            cell.instances[task.instance] if isinstance(task.instance, int) else task.instance
        )
        if task.crossed:
            cells = [replace(cell, tolerance=tolerance) for tolerance in self.tolerances(task)]
            return [row for each in cells for row in each.play(instance, "cross", task.runs)]
        columns = task.choice.columns() if task.choice else {}
        rows = [row | columns for row in cell.play(instance, "measure", task.runs)]
        if self.study.trace and task.horizon == self.study.horizons[-1]:
            traced = range(task.runs.start, min(task.runs.stop, self.study.trace.runs))
            rows += trace(cell, instance, traced, self.study.trace.points)
        return rows


def simulate(
    runner: Runner,
    learners: Iterable[int],
    jobs: int = 1,
    progress: Callable[[int], object] = lambda rounds: None,
) -> list[Row]:
    """Every run of the given learners. `progress` is told of the rounds as they are played."""
    cells = [cell for learner in learners for cell in runner.cells(learner)]
    rows: list[Row] = []
    tasks: list[Task] = []
    with _workers(runner, jobs) as carry_out:
        for cell, (chosen, played) in zip(cells, carry_out(Runner.pick, cells), strict=True):
            rows += played
            progress(runner.rounds_to_pick(cell))
            for task in (each for place in chosen for each in runner.measurements(place)):
                runs = task.runs
                size = max(1, min(ROUNDS_PER_TASK // runner.cost(task), len(runs) // jobs))
                tasks += [task._replace(runs=runs[i : i + size]) for i in runs[::size]]
        for task, played in zip(tasks, carry_out(Runner.measure, tasks), strict=True):
            rows += played
            progress(runner.cost(task) * len(task.runs))
    return rows


Step = Callable[[Runner, Task], Any]


@contextmanager
def _workers(runner: Runner, jobs: int) -> Iterator[Callable[[Step, list[Task]], Iterator[Any]]]:
    if jobs == 1:
        yield lambda step, tasks: (step(runner, task) for task in tasks)
        return
    context = multiprocessing.get_context("spawn")  # forking is unsafe beside threads
    pool = ProcessPoolExecutor(jobs, context, initializer=_adopt, initargs=(runner,))
    try:
        yield lambda step, tasks: pool.map(functools.partial(_carry_out, step), tasks)
    except BaseException:
        for worker in multiprocessing.active_children():  # do not wait for their long tasks
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


_runner: Runner


def _adopt(runner: Runner) -> None:
    global _runner
    _runner = runner


def _carry_out(step: Step, task: Task) -> Any:
    return step(_runner, task)
