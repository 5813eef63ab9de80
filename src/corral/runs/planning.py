"""The work that a study asks for: its experiments, what each costs, and how jobs share them."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from corral.compiler import jit
from corral.compiler.memory import tag
from corral.core import text
from corral.core.protocols import SimulatorKind
from corral.environments.instance import Instance, TableInstance
from corral.runs.worst_case import tuning
from corral.runs.worst_case.picking import picking_cost
from corral.runs.worst_case.search import search_cost
from corral.runs.worst_case.stored import WorstCases
from corral.simulate.assembly import new_game
from corral.simulate.modes import Mode, leaping
from corral.simulate.specs import LearnerSpec
from corral.simulate.starving import starved
from corral.study.schema import Study

# A cost is the number of exactly played rounds that would take about as long.
ROUNDS_PER_LEAPING_RUN = 2**16
ROUNDS_PER_ROOT_SKIPPED = 2**9
ROUNDS_PER_ATTACK = 2**29
ROUNDS_PER_BATCH = 2**23


class ExperimentKey(NamedTuple):
    """One learner at one horizon."""

    learner: int  # its place in the study
    horizon: int


class Setup(NamedTuple):
    """An experiment, with the instance that it meets and any tuning that was chosen for it."""

    key: ExperimentKey
    choice: tuning.Choice | None = None
    instance: int | Instance = 0  # its place in the family, unless a search found it
    tolerance: float | None = None  # of its leaps, once they have been checked


class Batch(NamedTuple):
    """Some runs of one setup, which one worker plays."""

    setup: Setup
    runs: range
    is_cross_check: bool = False

    @property
    def key(self) -> ExperimentKey:
        return self.setup.key


class Plan:
    """The experiments of a study, with their instances, batches and costs."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self.worst_cases = WorstCases(study)
        self.instances = {T: study.environment.instances(T) for T in study.horizons}
        self.keys = [
            ExperimentKey(place, T)
            for place, learner in enumerate(study.learners)
            for T in study.horizons_of(learner)
        ]

    def learner(self, key: ExperimentKey) -> LearnerSpec:
        return self.study.learners[key.learner]

    def name_of(self, key: ExperimentKey) -> str:
        """Name an experiment for the user."""
        learner = self.learner(key)
        base_set = f" over {learner.base_set}" if len(self.study.base_sets) > 1 else ""
        return f"{learner.label}{base_set} at T = {text.horizon(key.horizon)}"

    def family(self, key: ExperimentKey) -> list[Instance]:
        """List the instances that the learner meets."""
        return self.starving(key, filter(self.learner(key).meets, self.instances[key.horizon]))

    def starving(self, key: ExperimentKey, instances: Iterable[Instance]) -> list[Instance]:
        """Repeat each instance under each rule for the probability of feedback, if that varies."""
        varies = (self.learner(key).loss_range or 1) > 1
        rules = dict.fromkeys(self.study.starved if varies else ["always"])
        return [starved(instance, rule) for instance in instances for rule in rules]

    def effort(self, key: ExperimentKey) -> int:
        return self.study.effort_at(self.learner(key), key.horizon)

    def choices(self, key: ExperimentKey) -> list[tuning.Choice]:
        ranges = self.study.tune.get(self.learner(key).label)
        return tuning.choices(ranges, key.horizon) if ranges else []

    def has_choice(self, key: ExperimentKey) -> bool:
        """Say whether an instance or a tuning has to be found."""
        study = self.study
        has_several = study.has_adversary or study.search or len(self.family(key)) > 1
        return bool(self.choices(key) or (has_several and not study.every_instance))

    def is_stored(self, key: ExperimentKey) -> bool:
        """Say whether the worst case is known, and so needs no search."""
        return self.worst_cases.is_current(self.learner(key), key.horizon)

    def stored(self, key: ExperimentKey) -> list[Setup]:
        """Return what the file of worst cases says to measure, if it has a row."""
        cases, family = self.worst_cases, self.family(key)
        if not (case := cases.row(self.learner(key), key.horizon)):
            return []
        choice, tolerance = cases.choice(case, self.choices(key)), case.checked_tolerance
        if self.study.every_instance:
            return [Setup(key, choice, place, tolerance) for place in range(len(family))]
        return [Setup(key, choice, cases.instance(case, family), tolerance)]

    def checks_leaps(self, key: ExperimentKey) -> bool:
        """Say whether the experiment leaps, at a tolerance that the study leaves to a check."""
        simulator = self.study.simulator_for(self.learner(key))
        return simulator.is_checked and key.horizon > simulator.exact_until

    def has_work_to_choose(self, key: ExperimentKey) -> bool:
        """Say whether a search, or a check of leaps, must come before the measured runs."""
        if not self.is_stored(key):
            return self.has_choice(key) or self.checks_leaps(key)
        return self.checks_leaps(key) and self.stored(key)[0].tolerance is None

    def instance_of(self, setup: Setup) -> Instance:
        if isinstance(setup.instance, int):
            return self.family(setup.key)[setup.instance]
        return setup.instance

    def modes(self, setup: Setup, is_cross_check: bool = False) -> list[Mode]:
        """List the simulators that play each run. The first is the learner's own."""
        key = setup.key
        simulators = self.study.simulators_for(self.learner(key))
        own, *others = (each.mode_at(key.horizon) for each in simulators)
        if setup.tolerance and self.checks_leaps(key):
            own = leaping(setup.tolerance)
        return list(dict.fromkeys([own, *others])) if is_cross_check else [own]

    def batches(self, setup: Setup) -> list[Batch]:
        """List the measured runs of a setup, and then those of its cross-check."""
        study, learner = self.study, self.learner(setup.key)
        batches = [Batch(setup, range(study.runs * self.effort(setup.key)))]
        if study.cross_check and setup.key.horizon in study.cross_checked_horizons(learner):
            runs = study.cross_check.runs * study.cross_check.effort.get(learner.label, 1)
            batches.append(Batch(setup, range(runs), is_cross_check=True))
        return batches

    def split(self, batch: Batch, jobs: int) -> list[Batch]:
        """Cut a batch into parts that keep every process busy and the progress bar moving."""
        runs, most = batch.runs, ROUNDS_PER_BATCH * len(batch.runs) // self.cost_of(batch)
        size = max(1, min(most, len(runs) // jobs))
        return [batch._replace(runs=runs[i : i + size]) for i in runs[::size]]

    def shards(self, setups: Iterable[Setup], count: int) -> list[list[Setup]]:
        """Deal the setups to so many jobs. Those of one experiment stay together."""
        by_key: dict[ExperimentKey, list[Setup]] = {}
        for setup in setups:
            by_key.setdefault(setup.key, []).append(setup)
        # In turn, so that a learner whose rounds are slow is spread over all the jobs.
        costliest = sorted(by_key, key=lambda key: -self.cost_to_measure(key))
        return [
            [setup for key in sorted(costliest[first::count]) for setup in by_key[key]]
            for first in range(count)
        ]

    @property
    def cost(self) -> int:
        return sum(self.cost_to_pick(key) + self.cost_to_measure(key) for key in self.keys)

    def cost_of(self, batch: Batch) -> int:
        modes = self.modes(batch.setup, batch.is_cross_check)
        return len(batch.runs) * sum(run_cost(batch.key.horizon, mode) for mode in modes)

    def cost_to_pick(self, key: ExperimentKey) -> int:
        if self.is_stored(key):
            return 0
        study, instances, choices = self.study, len(self.family(key)), self.choices(key)
        runs = 0 if study.every_instance else picking_cost(instances, study.picking_runs)
        if study.search:
            runs += search_cost(study.search)
        if choices:
            runs += tuning.tuning_cost(len(choices), instances, study.picking_runs)
        cost = runs * self.effort(key) * run_cost(key.horizon, self.modes(Setup(key))[0])
        if study.has_adversary:
            cost += ROUNDS_PER_ATTACK * (2 if choices else 1)
        return cost

    def cost_to_measure(self, key: ExperimentKey) -> int:
        instances = len(self.family(key)) if self.study.every_instance else 1
        return instances * sum(map(self.cost_of, self.batches(Setup(key))))


def run_cost(horizon: int, mode: Mode) -> int:
    if mode.kind is SimulatorKind.SKIP:  # it varies widely; most losses are regret, some √T
        return min(horizon, ROUNDS_PER_ROOT_SKIPPED * math.isqrt(horizon))
    return ROUNDS_PER_LEAPING_RUN if mode.kind is SimulatorKind.LEAP else horizon


def rounds_of(study: Study) -> int:
    """Estimate the cost of a study's measured runs. Unlike a plan, this builds no instance."""
    return sum(
        study.runs
        * study.effort_at(learner, horizon)
        * run_cost(horizon, study.simulator_for(learner).mode_at(horizon))
        for learner in study.learners
        for horizon in study.horizons_of(learner)
    )


def compile_ahead(plan: Plan) -> Iterator[int]:
    """Make or load each build, and yield its tag. One that is missed is made by its first run."""
    seen = set()
    for key in plan.keys:
        learner = plan.learner(key)
        if learner.is_user_code or plan.study.environment.is_user_code:
            continue  # it is built by its first run, which can report a fault in it
        stored = [plan.instance_of(setup) for setup in plan.stored(key)]
        for instance in stored or plan.family(key):
            shape = instance.means.shape if isinstance(instance, TableInstance) else instance.label
            is_cross_checked = key.horizon in plan.study.cross_checked_horizons(learner)
            for mode in plan.modes(Setup(key), is_cross_checked):
                build = learner.base_set, learner.variant_of or learner.label, shape, mode.kind
                if build not in seen:
                    seen.add(build)
                    if loaded := jit.load(new_game(learner, instance, 0, mode=mode)):
                        yield tag(loaded.image.layout)
