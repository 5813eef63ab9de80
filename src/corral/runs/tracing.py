"""A look inside runs: what the master and each base are doing as the rounds go by."""

import copy
from collections.abc import Iterator

import numpy as np

from corral.algorithms.adapters import unwrap
from corral.simulate.exact import Game
from corral.environments.instance import Instance
from corral.runs.cell import Cell, Row, bases_of, play_until

PROBES = 8


def trace(cell: Cell, instance: Instance, runs: range, points: int) -> list[Row]:
    """Replay measured runs, with a row for each base at each of `points` rounds."""
    rounds = np.unique(np.linspace(1, instance.ends[-1], points).round().astype(int))
    rows = []
    for run in runs:
        with cell.game(instance, "measure", run) as game:
            assert isinstance(game, Game)  # a study that leaps has no trace
            for last_round in rounds:
                play_until(game, int(last_round))
                now = {"round": game.round, "regret": float(game.regret), "stage": "trace"}
                rows += [cell.row(instance, run) | now | state for state in _states(game)]
    return rows


def _states(game: Game) -> Iterator[Row]:
    learner = unwrap(game.learner)
    band = getattr(learner, "band", None)
    columns = {
        "probability": getattr(learner, "probabilities", None),
        "rate": getattr(learner, "rates", None),
        "threshold": getattr(band, "thresholds", None),
    }
    environment = game.environment
    for place, base in enumerate(bases_of(learner)):
        probe = copy.deepcopy(base)  # asking the base itself would use up its random numbers
        losses = [environment.mean(probe.propose(environment.context)) for _ in range(PROBES)]
        yield {"base": place, "base_loss": sum(losses) / PROBES} | {
            name: np.nan if values is None else float(values[place])
            for name, values in columns.items()
        }
