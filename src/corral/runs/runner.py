"""The steps of one learner at one horizon: choosing its worst case, and measuring it there."""

import functools
from dataclasses import replace
from typing import NamedTuple

from corral.environments.instance import Instance
from corral.environments.phases import WorstPhases
from corral.method import adversary, search, tuning
from corral.method.challenge import is_clearly_greater, worse_of
from corral.method.picking import pick_worst
from corral.runs.planning import Plan, Task
from corral.runs.store import Store
from corral.simulate import attacks, checkpoints
from corral.simulate.cell import Cell, Row
from corral.simulate.tracing import trace
from corral.user_code.checks import replay

TURNS = 4  # between a tuning and the adversary

Done = tuple[list[Task], list[Row]]  # the tasks that a step leads to, and its runs


class Contest(NamedTuple):
    holder: Task  # the stored worst case, or else the one that was just found
    found: Task
    rivals: list[Instance]

    @property
    def learner(self) -> int:
        return self.holder.learner


class Runner:
    """Carries out a plan's tasks. A worker process is given one, so tasks stay small."""

    def __init__(self, plan: Plan, store: Store) -> None:
        self.plan = plan
        self.store = store
        self.left_out: dict[int, Row] = {}  # the learners that have passed a limit, by place

    def cell(self, task: Task) -> Cell:
        study = self.plan.study
        learner = study.learners[task.learner]
        tolerance = study.simulator_for(learner).tolerance_at(task.horizon)
        shelf = self.store.shelf(learner, study.seed, task.horizon)
        cell = Cell(learner, self.plan.family(task), study.seed, tolerance, shelf)
        return tuning.tuned(cell, task.choice) if task.choice else cell

    def pick(self, task: Task) -> Done:
        """What to measure, and the runs that chose its instance."""
        study, effort = self.plan.study, self.plan.effort(task)
        runs = study.picking_runs * effort
        task, cell = self.opposed(task, runs)
        if study.every_instance:
            return [task._replace(instance=i) for i in range(len(cell.instances))], []
        worst, rows = pick_worst(cell, runs)
        if not study.search:
            chosen = cell.instances[worst] if study.has_adversary else worst
            return [task._replace(instance=chosen)], rows
        steps = study.search.model_copy(update={"runs": study.search.runs * effort})
        found, searched = search.refine(cell, study.environment, cell.instances[worst], steps, runs)
        rows += searched
        picks = [row for row in rows if row["stage"] == "pick"]
        if picks and (study.has_adversary or task.horizon in study.fitted_horizons(cell.learner)):
            met = {row["instance"] for row in picks}
            contenders = [each for each in (*cell.instances, found) if each.label in met]
            found, settled = search.settle(
                cell, contenders, picks, study.runs * effort, steps.doubt
            )
            rows += settled
        return [task._replace(instance=found)], rows

    def opposed(self, task: Task, runs: int) -> tuple[Task, Cell]:
        """The task at its best tuning, and its cell with what the adversary finds against that.

        A tuning is chosen against the instances that are known, and the adversary then adds to
        them. They take turns until a tuning comes up again.
        """
        family, choices = self.plan.study.environment, self.plan.choices(task)
        untuned = self.cell(task)
        answers: dict[str, list[Instance]] = {}
        known = list(untuned.instances)
        for _ in range(TURNS):
            if choices:
                choice = tuning.best_choice(replace(untuned, instances=known), choices, runs)
                task = task._replace(choice=choice)
            cell = self.cell(task)
            if cell.learner.fingerprint in answers:
                break
            self.check_replay(task)
            if not isinstance(family, WorstPhases) or cell.learner.instances:
                return task, cell
            found = self.plan.starving(task, adversary.attack(cell, family))
            answers[cell.learner.fingerprint] = found
            if choices:
                known.append(found[pick_worst(replace(cell, instances=found), runs)[0]])
        met = {each.label: each for each in [*known, *answers[cell.learner.fingerprint]]}
        return task, replace(cell, instances=list(met.values()))

    def check_replay(self, task: Task) -> Done:
        """Refuse a user's class that plays one run in two ways."""
        cell = self.cell(task)
        if cell.learner.is_foreign or self.plan.study.environment.is_foreign:
            ends = {id(each): each for each in (cell.instances[0], cell.instances[-1])}
            for instance in ends.values():
                replay.check(functools.partial(cell.game, instance, "replay"), task.horizon)
        return [], []

    def challenge(self, contest: Contest) -> Done:
        """Keep the holder, unless another instance or tuning clearly beats its own."""
        study, (holder, found, rivals) = self.plan.study, contest
        effort, own = self.plan.effort(holder), self.plan.instance_of(holder)
        runs = study.picking_runs * effort, study.runs * effort
        instance, regrets = worse_of(self.cell(holder), own, rivals, *runs)
        if found.choice != holder.choice:
            other, tuned_anew = worse_of(self.cell(found), own, rivals, *runs)
            if is_clearly_greater(regrets, tuned_anew):
                return [found._replace(instance=other)], []
        return [holder._replace(instance=instance)], []

    def measure(self, task: Task) -> Done:
        cell, instance = self.cell(task), self.plan.instance_of(task)
        if task.crossed:
            cells = [replace(cell, tolerance=tolerance) for tolerance in self.plan.tolerances(task)]
            return [], [row for each in cells for row in each.play(instance, "cross", task.runs)]
        columns = task.choice.columns() if task.choice else {}
        study = self.plan.study
        if study.checkpoints and task.horizon == study.horizons_of(cell.learner)[-1]:
            rows = checkpoints.play(cell, instance, task.runs, study.checkpoints)
        else:
            rows = cell.play(instance, "measure", task.runs)
        rows = cell.with_comparator_gaps(instance, [row | columns for row in rows])
        if study.trace and task.horizon == study.horizons[-1]:
            traced = range(task.runs.start, min(task.runs.stop, study.trace.runs))
            rows += trace(cell, instance, traced, study.trace.points)
        last = task.horizon == study.horizons_of(cell.learner)[-1]
        if study.has_adversary and last and 0 in task.runs and not cell.learner.variant_of:
            rows += attacks.replay(cell, instance)
        return [], rows
