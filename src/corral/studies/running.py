"""Running some or all of a study's learners, in one process or in several."""

import functools
import multiprocessing
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple

from corral.environments.instance import Instance
from corral.studies import tuning
from corral.studies.simulation import Cell, Row, picking_cost
from corral.studies.study import Study
from corral.studies.tracing import trace

Instances = Mapping[int, Sequence[Instance]]  # by horizon

ROUNDS_PER_TASK = 2**23


class Task(NamedTuple):
    learner: int  # its place in the study
    horizon: int
    choice: tuning.Choice | None = None
    instance: int = 0
    runs: range = range(0)


class Runner:
    """Carries out a study's tasks. A worker process is given one, so tasks stay small."""

    def __init__(self, study: Study, instances: Instances) -> None:
        self.study = study
        self.instances = instances

    def cell(self, task: Task) -> Cell:
        cell = Cell(
            self.study.learners[task.learner], self.instances[task.horizon], self.study.seed
        )
        return tuning.tuned(cell, task.choice) if task.choice else cell

    def choices(self, task: Task) -> list[tuning.Choice]:
        ranges = self.study.tune.get(self.study.learners[task.learner].label)
        return tuning.choices(ranges, task.horizon) if ranges else []

    def rounds_to_pick(self, task: Task) -> int:
        instances, runs = len(self.instances[task.horizon]), self.study.picking_runs
        count = 0 if self.study.every_instance else picking_cost(instances, runs)
        if choices := self.choices(task):
            count += tuning.tuning_cost(len(choices), instances, runs)
        return count * task.horizon

    def rounds(self, learner: int) -> int:
        """About how many rounds one learner plays in all."""
        study = self.study
        return sum(
            self.rounds_to_pick(Task(learner, horizon))
            + horizon * study.runs * (len(self.instances[horizon]) if study.every_instance else 1)
            for horizon in study.horizons
        )

    def pick(self, task: Task) -> tuple[list[Task], list[Row]]:
        """What to measure, and the runs that chose its instance."""
        if choices := self.choices(task):
            best = tuning.best_choice(self.cell(task), choices, self.study.picking_runs)
            task = task._replace(choice=best)
        cell = self.cell(task)
        if self.study.every_instance:
            return [task._replace(instance=i) for i in range(len(cell.instances))], []
        worst, rows = cell.pick_worst(self.study.picking_runs)
        return [task._replace(instance=worst)], rows

    def measure(self, task: Task) -> list[Row]:
        cell = self.cell(task)
        instance = cell.instances[task.instance]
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
    runs = range(runner.study.runs)
    cells = [Task(learner, horizon) for learner in learners for horizon in runner.study.horizons]
    rows: list[Row] = []
    tasks: list[Task] = []
    with _workers(runner, jobs) as carry_out:
        for cell, (chosen, played) in zip(cells, carry_out(Runner.pick, cells), strict=True):
            rows += played
            progress(runner.rounds_to_pick(cell))
            size = max(1, min(ROUNDS_PER_TASK // cell.horizon, len(runs) // jobs))
            tasks += [
                task._replace(runs=runs[i : i + size]) for task in chosen for i in runs[::size]
            ]
        for task, played in zip(tasks, carry_out(Runner.measure, tasks), strict=True):
            rows += played
            progress(task.horizon * len(task.runs))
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
