"""The search for a worse instance than any on a family's grid, on seeds of its own."""

import itertools
from collections.abc import Callable, Iterable

import numpy as np

from corral.analysis import bootstrap
from corral.core.protocols import Floats, Row
from corral.environments.instance import Family, Instance
from corral.runs.experiment import Experiment
from corral.runs.worst_case.picking import picking_schedule
from corral.simulate.starving import starved
from corral.study.sections import Search

OUTWARD_STEP = 2.0  # in doublings of a parameter, as all steps here are
FIRST_STEP = 0.75  # not a whole doubling, which would land on the grid again
FINAL_RUNS_FACTOR = 4


def search_cost(search: Search) -> int:
    """Estimate how many runs `refine` takes."""
    return search.runs * (search.points + 2 * FINAL_RUNS_FACTOR)


def refine(
    experiment: Experiment, family: Family, start: Instance, search: Search, picking_runs: int
) -> tuple[Instance, list[Row]]:
    """Search around `start`. Return the worse of it and what is found, and the runs played."""
    horizon = start.horizon
    limits = family.limits(horizon)
    held = {word.partition("=")[0] for word in experiment.learner.instances}
    names = [name for name in limits if start.point.get(name) and name not in held]
    if not names:
        return start, []
    values = [
        [each.point[name] for each in experiment.instances if each.point.get(name)]
        for name in names
    ]
    grid = np.log2([(min(each), max(each)) for each in values])
    bounds = np.log2([limits[name] for name in names]) if search.extend else grid
    rows: list[Row] = []
    tried: dict[str, tuple[float, Instance]] = {}

    def regret(logs: Floats) -> float:
        point = dict(start.point) | dict(zip(names, (2.0**logs).tolist(), strict=True))
        instance = starved(family.at(horizon, point), start.starved)
        if instance.label not in tried:
            played = experiment.play(instance, "search", range(search.runs))
            rows.extend(played)
            tried[instance.label] = _mean(played), instance
        return tried[instance.label][0]

    origin = np.log2([start.point[name] for name in names]).clip(*bounds.T)
    _climb(regret, _extend(regret, origin, grid, bounds), bounds, search.points)
    found = max(tried.values(), key=lambda each: each[0])[1]
    if found.label == start.label:
        return start, rows
    # The greatest of many noisy means is biased upwards, so the two meet again on new runs.
    stages = picking_schedule(len(experiment.instances), picking_runs)
    first = max((runs.stop for _, runs in stages), default=0)
    final = range(first, first + FINAL_RUNS_FACTOR * search.runs)
    old, new = (experiment.play(each, "pick", final) for each in (start, found))
    worse = found if _mean(new) > _mean(old) else start
    return worse, rows + old + new


def settle(
    experiment: Experiment,
    instances: Iterable[Instance],
    rows: list[Row],
    most_runs: int,
    doubt: float,
) -> tuple[Instance, list[Row]]:
    """Return the worst instance, after more runs on each that the picking `rows` leave in doubt.

    A race drops an instance on a few runs, which say little if its regret comes from rare events.
    """
    named = {instance.label: instance for instance in instances}
    played = {label: [row for row in rows if row["instance"] == label] for label in named}
    added: list[Row] = []
    while True:
        regrets = [np.array([row["regret"] for row in each]) for each in played.values()]
        means, counts = np.array([(each.mean(), len(each)) for each in regrets]).T
        spreads = np.array([each.std(ddof=1) if len(each) > 1 else np.nan for each in regrets])
        worst = int(means.argmax())
        errors = bootstrap.rivals_of(means[worst], spreads[worst], means, spreads, counts).errors
        doubtful = means + 2 * errors - means[worst] > doubt * abs(means[worst])
        doubtful[worst] |= counts[worst] < counts.max() / 2
        labels = list(itertools.compress(named, doubtful & (counts < most_runs)))
        if not labels:
            return list(named.values())[worst], added
        for label in labels:
            first = 1 + max(row["run"] for row in played[label])
            runs = range(first, first + min(len(played[label]), most_runs - len(played[label])))
            more = experiment.play(named[label], "pick", runs)
            played[label] += more
            added += more


def _mean(rows: list[Row]) -> float:
    return float(np.mean([row["regret"] for row in rows]))


def _extend(
    regret: Callable[[Floats], float], point: Floats, grid: Floats, bounds: Floats
) -> Floats:
    """Step outwards from each edge of the grid on which `point` lies, while regret rises."""
    for axis, side in zip(*np.nonzero(np.isclose(grid, point[:, None])), strict=True):
        step = np.eye(len(point))[axis] * (OUTWARD_STEP if side else -OUTWARD_STEP)
        while regret(beyond := (point + step).clip(*bounds.T)) > regret(point):
            point = beyond
    return point


def _climb(regret: Callable[[Floats], float], point: Floats, bounds: Floats, points: int) -> None:
    """Search uphill from `point`. The caller's `regret` keeps the points that are tried."""
    from scipy import optimize  # slow to import

    inwards = np.where(point + FIRST_STEP <= bounds[:, 1], FIRST_STEP, -FIRST_STEP)
    simplex = np.vstack([point, point + np.diag(inwards)]).clip(*bounds.T)
    optimize.minimize(
        lambda logs: -regret(logs),
        point,
        method="Nelder-Mead",  # it needs no gradient, which noisy means would not give
        bounds=bounds,
        options={"initial_simplex": simplex, "maxfev": points},
    )
