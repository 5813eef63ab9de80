"""A global search for the instance in phases that hurts a learner most. See docs/method.md."""

import itertools
import math
from collections.abc import Callable
from dataclasses import replace
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

import numpy as np

from corral.compiler import jit
from corral.core import sources
from corral.core.marks import MARKED
from corral.core.protocols import Floats
from corral.core.seeds import stream
from corral.environments.instance import Instance, TableInstance
from corral.environments.phases import Space, WorstPhases
from corral.runs.experiment import Experiment
from corral.runs.store import code_digest
from corral.simulate.assembly import environment_of
from corral.simulate.leaping import LeapingGame
from corral.simulate.modes import EXACT, leaping, why_not
from corral.simulate.reuse import KeptGame, keep

# Work is counted, and not timed, so that a search gives the same instances on every machine.
# Its unit is about a microsecond of compiled play.
WORK = 8e6
WORK_OF_A_TRIAL = 350
WORK_OF_ASSEMBLY = 700
WORK_OF_A_ROUND = 0.04
WORK_OF_A_LEAP = 0.1  # for each arm and context
INTERPRETED = 300  # how many times slower a leap or a round then is
SHARES = {"proposing": 0.5, "afresh": 0.2, "improving": 0.3}  # of the work

PROPOSING_TOLERANCE = 0.5
NOISY_TOLERANCE = 0.3
ALWAYS_EXACT = 2**12  # such a run costs no more than its leaps would
FULL_BUDGET = 0.05  # a smaller one also has smaller populations, and fewer runs for a point
MEMBERS = 20
GENERATIONS = 6  # of a population with no noise, for each number that it searches
FEWEST_GENERATIONS = 6  # whatever they cost
JITTER = 0.04  # about a proposal, as a share of each number's range
MOST_RUNS = 48
PRECISION = 0.015
FINALISTS = 3


def attack(experiment: Experiment, family: WorstPhases) -> list[Instance]:
    """Find a few instances that hurt the learner. A race on fresh seeds must pick among them."""
    space = family.space(experiment.instances[0].horizon)
    code = code_digest([Path(__file__)], [], experiment.cache.store)
    searched = family.model_dump(mode="json", exclude={"beside"})
    learner = experiment.learner
    what = learner.fingerprint, learner.paired, experiment.seed, experiment.mode, searched
    key = sources.name_of(what, space.horizon, code, metadata.version("scipy"))

    def search(_: int) -> list[list[float]]:
        return [point.tolist() for point in Adversary(experiment, space).finalists()]

    points = experiment.cache.get_or_run(key, 0, search) if code else search(0)
    found = (space.labelled(np.array(point)) for point in points)
    return list({instance.label: instance for instance in found}.values())


class Trial(NamedTuple):
    regret: float
    leaps: int  # 0 if every round was played
    assembled: bool  # whether it needed a game of its own


class TrialRunner:
    """A player of instances that differ only in their means and ends.

    A leaping run takes less time than its assembly. So a compiled game of built-in algorithms is
    assembled once, and each run rewinds it and writes new tables into it. A run that leaps slowly
    is cut short, and counts with its regret so far.
    """

    def __init__(self, experiment: Experiment, noisy: bool) -> None:
        self.experiment, self.noisy = experiment, noisy
        self.numbers = itertools.count()
        self.kept: KeptGame | None = None

    def play(self, instance: TableInstance) -> Trial:
        if self.kept:
            return self._replay(self.kept, instance)
        with self.experiment.game(instance, "attack", next(self.numbers)) as game:
            if not isinstance(game, LeapingGame):
                self.experiment.pace.play_until(game, instance.horizon)
                return Trial(float(game.regret), 0, True)
            game.sampler.channels.noisy = self.noisy
            self.kept = None if self.experiment.learner.is_user_code else keep(game, {})
            if self.kept:
                self.kept.loaded.play(instance.horizon)
            else:
                jit.play(game, instance.horizon)
            return Trial(float(game.regret), game.leaps, True)

    def _replay(self, kept: KeptGame, instance: TableInstance) -> Trial:
        game = kept.game
        assert isinstance(game, LeapingGame)
        kept.rewind()
        game.move_to(environment_of(self.experiment.learner, instance, game.sampler.rng))
        kept.loaded.play(instance.horizon)
        return Trial(float(game.regret), game.leaps, False)


class Scorer:
    """A scorer of points, by their mean regret less half its standard deviation.

    Some instances make regret a lottery, whose lucky runs would win any search. So a point gets
    more runs for as long as it beats the best so far.
    """

    def __init__(self, run: Callable[[Floats], float], most_runs: int) -> None:
        self.run, self.most_runs = run, most_runs
        self.best = -math.inf
        self.winner = np.zeros(0)

    def score(self, point: Floats) -> float:
        regrets: list[float] = []
        while len(regrets) < self.most_runs:
            regrets.append(self.run(point))
            count, mean = len(regrets), math.fsum(regrets) / len(regrets)
            spread = math.dist(regrets, [mean] * count) / math.sqrt(max(1, count - 1))
            if (score := mean - spread / 2) <= self.best:
                return score
            if count >= 6 and spread <= PRECISION * abs(mean) * math.sqrt(count):
                break
        self.best, self.winner = score, point.copy()
        return score


class Adversary:
    """A search by differential evolution, in three stages.

    Leaps with no noise propose points, since they are quick and smooth. Real runs then search
    afresh, since noise can be the very thing that hurts. Last, they improve on the best of both.
    """

    def __init__(self, experiment: Experiment, space: Space) -> None:
        self.space, self.budget = space, space.family.budget
        self.simple = replace(space, phases=min(2, space.phases))
        self.rng = stream(
            experiment.seed, experiment.learner.fingerprint, space.horizon, "adversary"
        )
        self.work = 0.0
        share = math.sqrt(min(1, self.budget / FULL_BUDGET))
        self.members, self.most_runs = max(5, int(share * MEMBERS)), math.ceil(share * MOST_RUNS)
        specs = experiment.learner.algorithms
        self.slowness = 1 if all(spec.cls in MARKED for spec in specs) else INTERPRETED
        self.can_leap = not any(
            why_not("leap", spec.cls, spec.configured.arguments(space.horizon)) for spec in specs
        )
        coarse = self.can_leap and space.horizon > ALWAYS_EXACT
        mode = leaping(max(experiment.mode.tolerance, NOISY_TOLERANCE)) if coarse else EXACT
        self.noisy = TrialRunner(replace(experiment, mode=mode), noisy=True)
        self.smooth = TrialRunner(
            replace(experiment, mode=leaping(PROPOSING_TOLERANCE)), noisy=False
        )

    def finalists(self) -> list[Floats]:
        shares = SHARES if self.can_leap else {"afresh": 0.6, "improving": 0.4}
        work = {stage: WORK * self.budget * share for stage, share in shares.items()}
        starts = self.proposals(work["proposing"]) if self.can_leap else []
        fresh = self.scorer()
        self.evolve(fresh.score, self.simple, self.random_population(self.simple), work["afresh"])
        starts.append(self.space.widened(fresh.winner))
        starts = self.ranked(starts)[:FINALISTS]
        final = self.scorer()
        self.evolve(final.score, self.space, self.population_around(starts), work["improving"])
        return self.ranked([final.winner, *starts])[:FINALISTS]

    def proposals(self, work: float) -> list[Floats]:
        """Return the winners of independent populations. Those of two phases converge soonest."""
        limit, found = self.work + work, []
        for space in itertools.cycle([self.simple, self.space]):
            generations = GENERATIONS * len(space.bounds)
            winner = self.evolve(
                lambda point: self.play(self.smooth, point),
                space,
                self.random_population(space),
                limit - self.work,
                generations,
            )
            found.append(self.space.widened(winner))
            if limit - self.work < work / (2 * len(found)):  # too little for another
                break
        return found

    def scorer(self) -> Scorer:
        return Scorer(lambda point: self.play(self.noisy, point), self.most_runs)

    def ranked(self, points: list[Floats]) -> list[Floats]:
        """Sort points by their scores on new runs, with the most hurtful first."""
        return sorted(points, key=lambda point: -self.scorer().score(point))

    def random_population(self, space: Space) -> Floats:
        least, most = space.bounds.T
        return np.asarray(self.rng.uniform(least, most, (self.members, len(least))))

    def population_around(self, points: list[Floats]) -> Floats:
        """Return these points and random neighbours, half of which are near the first."""
        others = itertools.cycle(each for point in points for each in (points[0], point))
        centres = np.array([*points, *itertools.islice(others, self.members - len(points))])
        least, most = self.space.bounds.T
        steps = self.rng.normal(size=centres.shape) * JITTER * (most - least)
        steps[: len(points)] = 0
        return np.asarray((centres + steps).clip(least, most))

    def evolve(
        self,
        score: Callable[[Floats], float],
        space: Space,
        population: Floats,
        work: float,
        generations: int = 10**6,
    ) -> Floats:
        """Return the point of the highest score, after so much work or so many generations."""
        from scipy import optimize  # slow to import

        limit, fewest = self.work + work, FEWEST_GENERATIONS * min(1, self.budget)

        def is_spent(intermediate_result: optimize.OptimizeResult) -> bool:
            return bool(self.work > limit and intermediate_result.nit >= fewest)

        result = optimize.differential_evolution(
            lambda point: -score(point),
            space.bounds,
            init=population,
            strategy="randtobest1bin",
            maxiter=generations,
            tol=0,
            polish=False,
            callback=is_spent,
            rng=self.rng,
        )
        return np.asarray(result.x)

    def play(self, trials: TrialRunner, point: Floats) -> float:
        """Return the regret of one run at a point, and count its work."""
        instance = self.space.instance(self.space.widened(point))
        trial = trials.play(instance)
        if trial.leaps:
            playing = trial.leaps * (WORK_OF_A_LEAP * instance.means[0, 0].size)
        else:
            playing = instance.horizon * WORK_OF_A_ROUND
        assembly = WORK_OF_ASSEMBLY if trial.assembled else 0
        self.work += WORK_OF_A_TRIAL + assembly + playing * self.slowness
        return trial.regret
