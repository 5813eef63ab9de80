"""A master's best tuning against its worst instance, found on seeds of its own."""

import heapq
import itertools
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from corral.core.protocols import Row
from corral.runs.experiment import Experiment
from corral.study.sections import Range

FINALISTS = 4
FINAL_INSTANCES = 6
FINAL_RUNS_FACTOR = 10


class Choice(NamedTuple):
    options: dict[str, float]
    edge: str  # the options that lie on an edge of their range

    def columns(self) -> Row:
        tuning = " ".join(f"{name}={value:.3g}" for name, value in self.options.items())
        return {"tuning": tuning, "tuning_edge": self.edge}


def choices(ranges: Mapping[str, Range], horizon: int) -> list[Choice]:
    grids = {name: each.values(horizon) for name, each in ranges.items()}
    found = []
    for values in itertools.product(*grids.values()):
        options = dict(zip(grids, values, strict=True))
        on_edge = [name for name, grid in grids.items() if options[name] in (grid[0], grid[-1])]
        found.append(Choice(options, ", ".join(on_edge)))
    return found


def tuned(experiment: Experiment, choice: Choice) -> Experiment:
    return replace(experiment, learner=experiment.learner.with_options(choice.options))


def best_choice(experiment: Experiment, candidates: list[Choice], runs: int) -> Choice:
    """Return the candidate with the least worst-case mean regret.

    A candidate's worst mean so far only grows as it meets more instances. So it is enough to
    advance whichever looks best, until a few have met them all: most are left after two or three.
    Those few then meet their worst instances again, on more runs.
    """
    experiments = [tuned(experiment, choice) for choice in candidates]
    count = len(experiment.instances)

    def mean(candidate: int, instance: int, seeds: range) -> float:
        rows = experiments[candidate].play(experiment.instances[instance], "tune", seeds)
        return float(np.mean([row["regret"] for row in rows]))

    met: list[dict[int, float]] = [{} for _ in candidates]
    harm: Counter[int] = Counter()  # instances that hurt others are tried first
    queue = [(-np.inf, candidate) for candidate in range(len(candidates))]
    finalists: list[int] = []
    while queue and len(finalists) < FINALISTS:
        worst, candidate = heapq.heappop(queue)
        if len(met[candidate]) == count:
            finalists.append(candidate)
            continue
        instance = max((i for i in range(count) if i not in met[candidate]), key=harm.__getitem__)
        regret = met[candidate][instance] = mean(candidate, instance, range(runs))
        if len(met[candidate]) > 1 and regret > 1.5 * worst:
            harm[instance] += 1
        heapq.heappush(queue, (max(worst, regret), candidate))

    def final_worst(candidate: int) -> float:
        hardest = heapq.nlargest(FINAL_INSTANCES, met[candidate], key=met[candidate].__getitem__)
        return max(mean(candidate, i, range(runs, runs * (1 + FINAL_RUNS_FACTOR))) for i in hardest)

    return candidates[min(finalists, key=final_worst)]


def tuning_cost(candidates: int, instances: int, runs: int) -> int:
    """Estimate how many runs `best_choice` takes."""
    return runs * (
        3 * candidates + FINALISTS * (2 * instances + FINAL_INSTANCES * FINAL_RUNS_FACTOR)
    )
