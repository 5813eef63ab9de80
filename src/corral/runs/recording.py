"""Runs that pause to record their state: at checkpoints, in a trace, or under an attack."""

import copy
from collections.abc import Iterator

import numpy as np

from corral.core.protocols import Row
from corral.environments.instance import Instance, TableInstance
from corral.environments.table import LossTable
from corral.runs.experiment import Experiment
from corral.simulate.exact import Game
from corral.simulate.inspection import draws, master_columns, outcome_of, probabilities
from corral.simulate.modes import EXACT

PROBES = 8  # proposals, from which a trace estimates a base's mean loss
POINTS = 200  # in the record of an attack
LEAD = 2**8  # that record starts this many times earlier than the first phase ends


def with_checkpoints(
    experiment: Experiment, instance: Instance, runs: range, checkpoints: int
) -> list[Row]:
    """Return two rows for each run: its outcome, and its curves. Pausing changes no exact run."""
    rounds = sorted({instance.horizon * (k + 1) // checkpoints for k in range(checkpoints)} - {0})

    def recorded(run: int) -> tuple[Row, Row]:
        curves: Row = {"regrets": [], "draws": [], "probabilities": []}
        with experiment.game(instance, "measure", run, counted=True) as game:
            for last_round in rounds:
                experiment.pace.play_until(game, last_round)
                curves["regrets"].append(float(game.regret))
                if experiment.learner.master:
                    curves["draws"].append(draws(game))
                    curves["probabilities"].append(probabilities(game))
            return outcome_of(game), curves

    # A pause would cut a leap or a wait short, so the runs that are measured do not make any.
    rows = [] if experiment.mode == EXACT else experiment.play(instance, "measure", runs)
    outcomes = experiment.get_or_run(instance, ["checkpoints", checkpoints], runs, recorded)
    for run, (outcome, curves) in zip(runs, outcomes, strict=True):
        if experiment.mode == EXACT:
            rows.append(experiment.row(instance, run) | {"stage": "measure"} | outcome)
        rows.append(experiment.row(instance, run) | {"stage": "curves", "rounds": rounds} | curves)
    return rows


def trace(experiment: Experiment, instance: Instance, runs: range, points: int) -> list[Row]:
    """Replay measured runs, with a row for each base at each of `points` rounds."""

    def replay(run: int) -> list[Row]:
        rows: list[Row] = []
        with experiment.game(instance, "measure", run) as game:
            assert isinstance(game, Game)  # a study that leaps has no trace
            for last_round in np.unique(np.linspace(1, instance.horizon, points).round()):
                experiment.pace.play_until(game, int(last_round))
                rows += _states(game)
        return rows

    replays = experiment.get_or_run(instance, ["trace", points], runs, replay)
    return [
        experiment.row(instance, run) | {"stage": "trace"} | row
        for run, rows in zip(runs, replays, strict=True)
        for row in rows
    ]


def _states(game: Game) -> Iterator[Row]:
    environment = game.environment
    assert isinstance(environment, LossTable)
    for place, base in enumerate(game.bases):
        probe = copy.deepcopy(base)  # asking the base itself would use up its random numbers
        losses = [environment.mean(probe.propose(environment.context)) for _ in range(PROBES)]
        now = {"round": game.round, "regret": float(game.regret), "base": place}
        yield now | {"base_loss": sum(losses) / PROBES} | master_columns(game.learner, place)


def under_attack(experiment: Experiment, instance: Instance) -> list[Row]:
    """Record each arm's mean loss and each base's probability, at rounds evenly spaced in log t."""
    assert isinstance(instance, TableInstance)
    ends = [int(end) for end in instance.ends if end]
    spaced = np.geomspace(max(1, ends[0] // LEAD), instance.horizon, POINTS)[:-1]
    rounds = sorted({*ends, *(round(each) for each in spaced.tolist())})

    def recorded(run: int) -> list[Row]:
        rows: list[Row] = []
        # Repeat the environment's first draw, since a leaping game keeps no table.
        rng = experiment.run(instance, "replay", run).stream("environment")
        variant = instance.draw_variant(rng)
        with experiment.game(instance, "replay", run) as game:
            for last_round in rounds:
                experiment.pace.play_until(game, last_round)
                means = instance.means[variant, instance.ends.searchsorted(last_round)]
                now = {"round": last_round, "regret": float(game.regret)}
                rows += [
                    now | {"context": context, "arm": arm, "loss": float(loss)}
                    for (context, arm), loss in np.ndenumerate(means)
                ]
                chances = probabilities(game) if experiment.learner.master else [1.0]
                rows += [now | {"base": i, "probability": p} for i, p in enumerate(chances)]
        return rows

    (rows,) = experiment.get_or_run(instance, "attack", range(1), recorded)
    return [experiment.row(instance, 0) | {"stage": "attack"} | row for row in rows]
