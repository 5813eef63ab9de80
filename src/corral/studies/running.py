"""Running some or all of a study's learners, in one process or in several."""

import functools
import multiprocessing
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple

from corral.environments.instance import Instance
from corral.studies.simulation import Cell, Row, picking_cost
from corral.studies.study import Study
from corral.studies.tracing import trace

Instances = Mapping[int, Sequence[Instance]]  # by horizon

ROUNDS_PER_TASK = 2**23


class Task(NamedTuple):
    learner: int  # its place in the study
    horizon: int
    instance: int = 0
    runs: range = range(0)


class Runner:
    """Carries out a study's tasks. A worker process is given one, so tasks stay small."""

    def __init__(self, study: Study, instances: Instances) -> None:
        self.study = study
        self.instances = instances

    def cell(self, task: Task) -> Cell:
        return Cell(
            self.study.learners[task.learner], self.instances[task.horizon], self.study.seed
        )

    def pick(self, task: Task) -> tuple[list[int], list[Row]]:
        """The instances to measure, and the runs that chose them."""
        cell = self.cell(task)
        if self.study.every_instance:
            return list(range(len(cell.instances))), []
        worst, rows = cell.pick_worst(self.study.picking_runs)
        return [[instance.label for instance in cell.instances].index(worst.label)], rows

    def measure(self, task: Task) -> list[Row]:
        cell = self.cell(task)
        instance = cell.instances[task.instance]
        rows = cell.measure(instance, task.runs)
        if self.study.trace and task.horizon == self.study.horizons[-1]:
            traced = range(task.runs.start, min(task.runs.stop, self.study.trace.runs))
            rows += trace(cell, instance, traced, self.study.trace.points)
        return rows


def rounds_per_learner(study: Study, instances: Instances) -> int:
    if study.every_instance:
        return sum(horizon * study.runs * len(instances[horizon]) for horizon in study.horizons)
    return sum(
        horizon * (study.runs + picking_cost(len(instances[horizon]), study.picking_runs))
        for horizon in study.horizons
    )


def simulate(
    study: Study,
    instances: Instances,
    learners: Iterable[int],
    jobs: int = 1,
    progress: Callable[[int], object] = lambda rounds: None,
) -> list[Row]:
    """Every run of the given learners. `progress` is told of the rounds as they are played."""
    cells = [Task(learner, horizon) for learner in learners for horizon in study.horizons]
    rows: list[Row] = []
    tasks: list[Task] = []
    with _workers(Runner(study, instances), jobs) as carry_out:
        for cell, (chosen, played) in zip(cells, carry_out(Runner.pick, cells), strict=True):
            rows += played
            progress(cell.horizon * len(played))
            size = max(1, min(ROUNDS_PER_TASK // cell.horizon, study.runs // jobs))
            tasks += [
                cell._replace(instance=instance, runs=range(study.runs)[first : first + size])
                for instance in chosen
                for first in range(0, study.runs, size)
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
