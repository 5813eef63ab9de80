"""The check that a user's leaping methods run, and play the algorithm of its other methods."""

import functools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from corral.core.marks import MARKED
from corral.core.options import parameters
from corral.environments.instance import TableInstance
from corral.simulate.cell import Cell
from corral.simulate.simulators import LEAP_METHODS, why_no_leap, why_no_skip
from corral.study.loading import load_study
from corral.user_code.checks import replay

RUNS = 24
SURPRISE = 5  # standard errors
LEAPING_ERROR = 0.15  # a share of the regret, which is more than the default tolerance costs
TOLERANCES = {"leap": 0.1, "skip": 0.0}


def faults_of(cls: type, study: dict[str, Any]) -> Iterator[str]:
    """`study` is that of the other checks, whose stand-ins for bases cannot leap."""
    missing = [name for name in LEAP_METHODS if not hasattr(cls, name)]
    if len(missing) == 1:
        yield f"{cls.__name__} has two of the methods that leaping needs, but no {missing[0]}"
    if why_no_leap(cls):
        return
    if "bases" in parameters(cls):
        study = study | {"base_sets": {"band": [{"kind": "fixed", "arm": 0, "per_arm": True}]}}
    else:
        study = study | {"base_sets": {"band": study["base_sets"]["band"][:1]}}
        study["masters"] = {"corral": {"kind": "corral"}}
        study["base_sets"]["band"].append({"kind": "fixed", "arm": 0})
    loaded = load_study(study, warn=False)
    instance = loaded.environment.instances(loaded.horizons[0])[0]
    if not isinstance(instance, TableInstance) or not instance.bounded or instance.one_pass:
        return  # nothing leaps in this environment
    for kind in ["leap"] if why_no_skip(cls) else TOLERANCES:
        for learner in loaded.learners:
            fast = Cell(learner, [instance], 0, TOLERANCES[kind])
            own, exact = _regrets(fast), _regrets(Cell(learner, [instance], 0))
            error = math.sqrt((own.var(ddof=1) + exact.var(ddof=1)) / RUNS)
            allowed = SURPRISE * error + LEAPING_ERROR * abs(exact.mean()) + 1
            if abs(own.mean() - exact.mean()) > allowed:
                yield (
                    f"{cls.__name__} has a regret of {own.mean():.3g} when it {kind}s, and of "
                    f"{exact.mean():.3g} when it plays every round. Its law, slack and absorb "
                    "should do what its propose and update do"
                )
                return
    if cls in MARKED:
        fast = Cell(loaded.learners[0], [instance], 0, TOLERANCES["leap"])
        replay.check(functools.partial(fast.game, instance, "check"), instance.horizon)


def _regrets(cell: Cell) -> np.ndarray:
    """Interpreted, so that a fault comes with its line."""
    instance, regrets = cell.instances[0], []
    for run in range(RUNS):
        with cell.game(instance, "check", run) as game:
            cell.pace.play_until(game, instance.horizon, game.play)
            regrets.append(float(game.regret))
    return np.array(regrets)
