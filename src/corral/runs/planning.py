"""The work that a study asks for: its tasks, what each costs, and how jobs share them."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from corral.environments.instance import Instance
from corral.method import tuning
from corral.method.picking import picking_cost
from corral.method.search import search_cost
from corral.simulate.starving import starved
from corral.study.schema import Study
from corral.study.worst_cases import WorstCases

ROUNDS_PER_LEAPING_RUN = 2**16  # exact rounds that take about as long
ROUNDS_PER_ROOT_SKIPPED = 2**9
ROUNDS_PER_ATTACK = 2**29
ROUNDS_PER_TASK = 2**23


def run_cost(horizon: int, tolerance: float | None) -> int:
    """About how long a run takes, in exact rounds."""
    if tolerance == 0:  # it varies widely; most losses are regret, which is some √T
        return min(horizon, ROUNDS_PER_ROOT_SKIPPED * math.isqrt(horizon))
    return ROUNDS_PER_LEAPING_RUN if tolerance else horizon


class Task(NamedTuple):
    learner: int  # its place in the study
    horizon: int
    choice: tuning.Choice | None = None
    instance: int | Instance = 0  # its place in the family, unless a search found it
    runs: range = range(0)
    crossed: bool = False  # whether the runs are those of the cross-check


class Plan:
    """Costs are in exact rounds."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self.worst_cases = WorstCases(study)
        self.instances = {T: study.environment.instances(T) for T in study.horizons}
        self.cells = [
            Task(place, T)
            for place, learner in enumerate(study.learners)
            for T in study.horizons_of(learner)
        ]

    def family(self, task: Task) -> list[Instance]:
        met = filter(self.study.learners[task.learner].meets, self.instances[task.horizon])
        return self.starving(task, met)

    def starving(self, task: Task, instances: Iterable[Instance]) -> list[Instance]:
        """Each instance under each rule for the chance of feedback, if that can vary."""
        varies = (self.study.learners[task.learner].loss_range or 1) > 1
        rules = dict.fromkeys(self.study.starved if varies else ["always"])
        return [starved(instance, rule) for instance in instances for rule in rules]

    def effort(self, task: Task) -> int:
        return self.study.effort_at(self.study.learners[task.learner], task.horizon)

    def choices(self, task: Task) -> list[tuning.Choice]:
        ranges = self.study.tune.get(self.study.learners[task.learner].label)
        return tuning.choices(ranges, task.horizon) if ranges else []

    def has_choice(self, cell: Task) -> bool:
        """Whether an instance or a tuning has to be found for it."""
        study = self.study
        has_several = study.has_adversary or study.search or len(self.family(cell)) > 1
        return bool(self.choices(cell) or (has_several and not study.every_instance))

    def is_stored(self, cell: Task) -> bool:
        """Whether its worst case is known, and so needs no search."""
        return self.worst_cases.is_current(self.study.learners[cell.learner], cell.horizon)

    def stored(self, cell: Task) -> list[Task]:
        """What its row of the worst cases says to measure. Nothing, if it has no row."""
        cases, family = self.worst_cases, self.family(cell)
        if not (case := cases.row(self.study.learners[cell.learner], cell.horizon)):
            return []
        task = cell._replace(choice=cases.choice(case, self.choices(cell)))
        if self.study.every_instance:
            return [task._replace(instance=place) for place in range(len(family))]
        return [task._replace(instance=cases.instance(case, family))]

    def instance_of(self, task: Task) -> Instance:
        return self.family(task)[task.instance] if isinstance(task.instance, int) else task.instance

    def rounds_to_pick(self, task: Task) -> int:
        if self.is_stored(task):
            return 0
        instances, runs = len(self.family(task)), self.study.picking_runs
        count = 0 if self.study.every_instance else picking_cost(instances, runs)
        count += search_cost(self.study.search) if self.study.search else 0
        if choices := self.choices(task):
            count += tuning.tuning_cost(len(choices), instances, runs)
        searches = self.study.has_adversary * (2 if choices else 1)
        return count * self.effort(task) * self.cost(task) + searches * ROUNDS_PER_ATTACK

    def tolerances(self, task: Task) -> list[float | None]:
        """Those of the simulators that play each of a task's runs."""
        own, *crossed = self.study.simulators_for(self.study.learners[task.learner])
        simulators = [own, *crossed] if task.crossed else [own]
        return list(dict.fromkeys(each.tolerance_at(task.horizon) for each in simulators))

    def cost(self, task: Task) -> int:
        return sum(run_cost(task.horizon, tolerance) for tolerance in self.tolerances(task))

    def measurements(self, task: Task) -> list[Task]:
        """All the runs on one chosen instance."""
        study, learner = self.study, self.study.learners[task.learner]
        tasks = [task._replace(runs=range(study.runs * self.effort(task)))]
        if study.cross_check and task.horizon in study.crossed_horizons(learner):
            runs = study.cross_check.runs * study.cross_check.effort.get(learner.label, 1)
            tasks.append(task._replace(runs=range(runs), crossed=True))
        return tasks

    def rounds(self, cell: Task) -> int:
        """About how long one learner takes at one horizon."""
        return self.rounds_to_pick(cell) + self.rounds_to_measure(cell)

    def rounds_to_measure(self, cell: Task) -> int:
        measured = sum(self.cost(task) * len(task.runs) for task in self.measurements(cell))
        instances = len(self.family(cell)) if self.study.every_instance else 1
        return measured * instances

    def split(self, task: Task, jobs: int) -> list[Task]:
        """Its runs, in parts that keep every process busy and the progress bar moving."""
        runs = task.runs
        size = max(1, min(ROUNDS_PER_TASK // self.cost(task), len(runs) // jobs))
        return [task._replace(runs=runs[i : i + size]) for i in runs[::size]]

    def shards(self, chosen: Iterable[Task], count: int) -> list[list[Task]]:
        """Deal the chosen tasks to so many jobs. Those of one cell stay together."""
        cells: dict[Task, list[Task]] = {}
        for task in chosen:
            cells.setdefault(Task(task.learner, task.horizon), []).append(task)
        # In turn, so that a learner whose rounds are slow is spread over all the jobs.
        dearest = sorted(cells, key=lambda cell: -self.rounds_to_measure(cell))
        return [
            [task for cell in sorted(dearest[first::count]) for task in cells[cell]]
            for first in range(count)
        ]


def rounds_of(study: Study) -> int:
    """About how long a study's measured runs take. Unlike a plan, this builds no instance."""
    return sum(
        study.runs
        * study.effort_at(learner, horizon)
        * run_cost(horizon, study.simulator_for(learner).tolerance_at(horizon))
        for learner in study.learners
        for horizon in study.horizons_of(learner)
    )
