"""Picking the worst of some instances, challenging a stored worst case, and rescaling one."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from corral.core.protocols import Floats, Row
from corral.environments.instance import Family, Instance, TableInstance
from corral.environments.phases import WorstPhases
from corral.runs.experiment import Experiment
from corral.simulate.starving import starved

FEWEST_RUNS = 16
STANDARD_ERRORS = 3  # a search tries hundreds of rows, so 2 would replace some by luck
LEAST_GAIN = 0.02  # as a share of the regret


def pick_worst(experiment: Experiment, first_runs: int) -> tuple[int, list[Row]]:
    """Return the index of the instance of greatest mean regret, and the runs that chose it."""
    contenders, rows = list(range(len(experiment.instances))), []
    totals = [0.0] * len(contenders)
    for count, runs in picking_schedule(len(contenders), first_runs):
        contenders = contenders[:count]
        for place in contenders:
            played = experiment.play(experiment.instances[place], "pick", runs)
            totals[place] += sum(row["regret"] for row in played)
            rows += played
        contenders.sort(key=lambda place: -totals[place])
    return contenders[0], rows


def picking_schedule(contenders: int, first_runs: int) -> Iterator[tuple[int, range]]:
    """Yield the number of contenders and the runs of each stage of a race.

    Each stage keeps the worst third, and gives them twice as many new runs.
    """
    runs = range(first_runs)
    while contenders > 1:
        yield contenders, runs
        contenders = math.ceil(contenders / 3)
        runs = range(runs.stop, runs.stop + 2 * len(runs))


def picking_cost(contenders: int, first_runs: int) -> int:
    return sum(count * len(runs) for count, runs in picking_schedule(contenders, first_runs))


def is_clearly_greater(regrets: Floats, others: Floats) -> bool:
    error = math.sqrt(regrets.var(ddof=1) / len(regrets) + others.var(ddof=1) / len(others))
    gain = regrets.mean() - others.mean()
    return bool(gain > max(STANDARD_ERRORS * error, LEAST_GAIN * abs(others.mean())))


def worse_of(
    experiment: Experiment,
    holder: Instance,
    rivals: Sequence[Instance],
    picking_runs: int,
    runs: int,
) -> tuple[Instance, Floats]:
    """Return `holder`, unless the worst of its rivals is clearly worse, and the winner's regrets.

    The two meet on seeds that played no part in finding either.
    """

    def regrets(instance: Instance) -> Floats:
        rows = experiment.play(instance, "challenge", range(max(FEWEST_RUNS, runs)))
        return np.array([row["regret"] for row in rows])

    held = regrets(holder)
    others = list({each.label: each for each in rivals if each.label != holder.label}.values())
    if others:
        challenger = others[pick_worst(replace(experiment, instances=others), picking_runs)[0]]
        if is_clearly_greater(found := regrets(challenger), held):
            return challenger, found
    return holder, held


def rescaled(family: Family, instance: Instance, horizon: int, extend: bool) -> Iterator[Instance]:
    """Carry an instance to another horizon, keeping its times as shares of T, and as powers of T.

    Unless it may `extend`, it stays within the range of the family's grid.
    """
    assert isinstance(instance, TableInstance)
    if isinstance(family, WorstPhases) and instance.label.startswith("{"):
        ends, old = instance.ends.tolist(), instance.horizon
        power = math.log(horizon) / math.log(old)
        as_shares, as_powers = [end * horizon / old for end in ends], [end**power for end in ends]
        for moved in as_shares, as_powers:
            rounded = [int(float(f"{end:.4g}")) for end in moved]  # as the adversary's are
            yield starved(family.instance(rounded, instance.means[0], horizon), instance.starved)
        return
    before, after = family.limits(instance.horizon), family.limits(horizon)
    names = [name for name in before if instance.point.get(name)]
    if not names:
        return
    shares, powers = dict(instance.point), dict(instance.point)
    for name in names:
        value, bounds = instance.point[name], after[name]
        if not extend:
            grid = [each.point[name] for each in family.instances(horizon) if each.point.get(name)]
            bounds = min(grid), max(grid)
        logarithm = np.interp(math.log(value), np.log(before[name]), np.log(after[name]))
        shares[name] = float(np.clip(value * after[name][1] / before[name][1], *bounds))
        powers[name] = float(np.clip(math.exp(logarithm), *bounds))
    for point in shares, powers:
        yield starved(family.at(horizon, point), instance.starved)
