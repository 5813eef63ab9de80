"""What a worker does for one experiment: choose its worst case, and measure it there."""

import functools
from dataclasses import replace
from typing import NamedTuple

from corral.core import progress
from corral.core.protocols import Row
from corral.environments.instance import Instance
from corral.environments.phases import WorstPhases
from corral.runs import leap_check, recording
from corral.runs.experiment import Experiment
from corral.runs.planning import Batch, ExperimentKey, Plan, Setup
from corral.runs.store import Store
from corral.runs.worst_case import adversary, search, tuning
from corral.runs.worst_case.picking import is_clearly_greater, pick_worst, worse_of
from corral.simulate import compiled_check

TURNS = 4  # between a tuning and the adversary


class StepResult(NamedTuple):
    setups: list[Setup]  # what a step has chosen to measure
    rows: list[Row]  # the runs that it played


class Challenge(NamedTuple):
    """A worst case, and the instances and tuning that may replace it."""

    holder: Setup  # the stored worst case, or else the one that was just found
    found: Setup
    rivals: list[Instance]

    @property
    def key(self) -> ExperimentKey:
        return self.holder.key


class Runner:
    """The object that carries out a plan's steps. Each worker has one, so that tasks stay small."""

    def __init__(self, plan: Plan, store: Store) -> None:
        self.plan = plan
        self.store = store
        self.left_out: dict[int, Row] = {}  # the learners that have passed a limit, by place

    def experiment(self, setup: Setup) -> Experiment:
        plan, key = self.plan, setup.key
        learner, seed = plan.learner(key), plan.study.seed
        cache = self.store.cache(learner, seed, key.horizon)
        experiment = Experiment(learner, plan.family(key), seed, plan.modes(setup)[0], cache)
        return tuning.tuned(experiment, setup.choice) if setup.choice else experiment

    def pick(self, setup: Setup) -> StepResult:
        """Find the learner's best tuning and its worst instance."""
        study, effort = self.plan.study, self.plan.effort(setup.key)
        runs = study.picking_runs * effort
        setup, experiment = self.tune_against_adversary(setup, runs)
        instances = experiment.instances
        if study.every_instance:
            return StepResult(
                [setup._replace(instance=place) for place in range(len(instances))], []
            )
        worst, rows = pick_worst(experiment, runs)
        if not study.search:
            chosen = instances[worst] if study.has_adversary else worst
            return StepResult([setup._replace(instance=chosen)], rows)
        steps = study.search.model_copy(update={"runs": study.search.runs * effort})
        found, searched = search.refine(
            experiment, study.environment, instances[worst], steps, runs
        )
        rows += searched
        picks = [row for row in rows if row["stage"] == "pick"]
        is_fitted = setup.key.horizon in study.fitted_horizons(experiment.learner)
        if picks and (study.has_adversary or is_fitted):
            met = {row["instance"] for row in picks}
            contenders = [each for each in (*instances, found) if each.label in met]
            found, settled = search.settle(
                experiment, contenders, picks, study.runs * effort, steps.doubt
            )
            rows += settled
        return StepResult([setup._replace(instance=found)], rows)

    def tune_against_adversary(self, setup: Setup, runs: int) -> tuple[Setup, Experiment]:
        """Return the best tuning, and the experiment with what the adversary finds against it.

        A tuning is chosen against the instances that are known, and the adversary then adds to
        them. They take turns until a tuning comes up again.
        """
        family, choices = self.plan.study.environment, self.plan.choices(setup.key)
        untuned = self.experiment(setup)
        answers: dict[str, list[Instance]] = {}
        known = list(untuned.instances)
        for _ in range(TURNS):
            if choices:
                choice = tuning.best_choice(replace(untuned, instances=known), choices, runs)
                setup = setup._replace(choice=choice)
            experiment = self.experiment(setup)
            if experiment.learner.fingerprint in answers:
                break
            self.check_compiled(setup)
            if not isinstance(family, WorstPhases) or experiment.learner.instances:
                return setup, experiment
            found = self.plan.starving(setup.key, adversary.attack(experiment, family))
            answers[experiment.learner.fingerprint] = found
            if choices:
                known.append(found[pick_worst(replace(experiment, instances=found), runs)[0]])
        met = {each.label: each for each in [*known, *answers[experiment.learner.fingerprint]]}
        return setup, replace(experiment, instances=list(met.values()))

    def check_compiled(self, setup: Setup) -> StepResult:
        """Refuse a user's class that plays otherwise once it is compiled."""
        experiment = self.experiment(setup)
        if experiment.learner.is_user_code or self.plan.study.environment.is_user_code:
            first, last = experiment.instances[0], experiment.instances[-1]
            instances = [first] if first is last else [first, last]
            for instance in instances:
                new_game = functools.partial(experiment.game, instance, "replay")
                check = functools.partial(compiled_check.check, new_game, setup.key.horizon)
                with progress.doing(
                    f"checking the compiled code of {self.plan.name_of(setup.key)}"
                ):
                    experiment.cache.check_once(experiment.key_of(instance, "replay"), check)
        return StepResult([], [])

    def challenge(self, challenge: Challenge) -> StepResult:
        """Keep the holder, unless another instance or tuning clearly beats its own."""
        study = self.plan.study
        holder, found, rivals = challenge
        # Both sides leap as finely as the holder was found to need.
        found = found._replace(tolerance=holder.tolerance)
        effort, own = self.plan.effort(holder.key), self.plan.instance_of(holder)
        runs = study.picking_runs * effort, study.runs * effort
        instance, regrets = worse_of(self.experiment(holder), own, rivals, *runs)
        if found.choice != holder.choice:
            other, tuned_anew = worse_of(self.experiment(found), own, rivals, *runs)
            if is_clearly_greater(regrets, tuned_anew):
                return StepResult([found._replace(instance=other)], [])
        return StepResult([holder._replace(instance=instance)], [])

    def check_leaps(self, setup: Setup) -> StepResult:
        """Find a tolerance at which the setup's leaps agree with finer ones."""
        runs = self.plan.study.runs * self.plan.effort(setup.key)
        experiment, instance = self.experiment(setup), self.plan.instance_of(setup)
        tolerance = leap_check.settled_tolerance(experiment, instance, runs)
        return StepResult([setup._replace(tolerance=tolerance)], [])

    def measure(self, batch: Batch) -> StepResult:
        """Play a batch, and record whatever the study asks to see inside its runs."""
        study = self.plan.study
        setup, runs, is_cross_check = batch
        experiment, instance = self.experiment(setup), self.plan.instance_of(setup)
        rows: list[Row] = []
        if is_cross_check:
            for mode in self.plan.modes(setup, is_cross_check):
                rows += replace(experiment, mode=mode).play(instance, "cross", runs)
            return StepResult([], rows)
        is_last = setup.key.horizon == study.horizons_of(experiment.learner)[-1]
        if study.checkpoints and is_last:
            rows = recording.with_checkpoints(experiment, instance, runs, study.checkpoints)
        else:
            rows = experiment.play(instance, "measure", runs)
        columns = setup.choice.columns() if setup.choice else {}
        rows = experiment.with_comparator_gaps(instance, [row | columns for row in rows])
        if study.trace and setup.key.horizon == study.horizons[-1]:
            traced = range(runs.start, min(runs.stop, study.trace.runs))
            rows += recording.trace(experiment, instance, traced, study.trace.points)
        if study.has_adversary and is_last and 0 in runs and not experiment.learner.variant_of:
            rows += recording.under_attack(experiment, instance)
        return StepResult([], rows)
