"""What every registered base and master must do."""

import copy
import json
import pickle
from collections import deque
from pathlib import Path

import numpy as np
import pytest
from helpers import TOLD, bernoulli, contextual, drawn, new_game
from scipy import stats

from corral.algorithms import bases
from corral.algorithms.masters import MASTERS
from corral.compiler import jit
from corral.compiler.memory import Image
from corral.core.protocols import Feedback, declared

REQUIRED = {
    "fixed": {"arm": 1},
    "brittle": {"arms": [1, 0]},
    "prior_thompson": {"models": (0.7 - 0.6 * np.eye(3)).tolist()},
}
# test_coba has the base that wraps foreign code, and test_vector_bases those of other forms.
BASES = [
    kind
    for kind, cls in bases.BASES.items()
    if kind != "coba" and declared(cls).action_form == "arms"
]
TUNED = {"iltcb": {"psi": 1}}  # its published constant barely learns at any horizon
BAND = [{"kind": "exp3"}, {"kind": "fixed", "arm": 1}, {"kind": "epoch_greedy", "arms": [2, 0]}]


def base_spec(kind):
    return {"kind": kind, **REQUIRED.get(kind, {}), **TUNED.get(kind, {})}


def master_spec(kind):
    return {"kind": kind, **TOLD.get(kind, {})}


LEARNERS = {f"base {kind}": ([base_spec(kind)], None) for kind in BASES} | {
    f"master {kind}": (BAND, master_spec(kind)) for kind in MASTERS
}
every_learner = pytest.mark.parametrize("learner", LEARNERS.values(), ids=LEARNERS)
every_base = pytest.mark.parametrize("kind", BASES)


def state(value):
    """All the numbers inside an object, but for its random streams."""
    if isinstance(value, tuple | list | deque):
        return [state(each) for each in value]
    if hasattr(value, "__dict__"):
        return {name: state(each) for name, each in vars(value).items() if name != "rng"}
    array = np.asarray(value)
    return array.tolist() if array.size < 1000 else array.tobytes()  # a long list is slow to make


@every_learner
@pytest.mark.slow
def test_runs_alike_compiled_interpreted_and_resumed(learner):
    whole, interpreted, resumed = (new_game(contextual(1000), *learner) for _ in range(3))
    Image(whole)  # raises if some part would be interpreted
    jit.play(whole, 1000)
    interpreted.play(1000)
    jit.play(resumed, 500)
    if learner[0][0]["kind"] != "auto":  # pickle would part its views; a live one is rebuilt
        resumed = pickle.loads(pickle.dumps(resumed))
    jit.play(resumed, 500)
    assert state(resumed) == state(whole)
    assert interpreted.regret == pytest.approx(whole.regret, rel=1e-9)


@pytest.mark.parametrize("name", [name for name in LEARNERS if name != "base brittle"])
@pytest.mark.slow
def test_beats_uniform_play(name):
    long = new_game(contextual(2**17), *LEARNERS[name])
    jit.play(long, 2**17)
    assert long.regret < 0.7 * contextual(2**17).uniform_regret()


@pytest.mark.parametrize("kind", [kind for kind in BASES if kind not in REQUIRED])
def test_a_base_breaks_ties_uniformly(kind):
    games = (new_game(bernoulli([0.5] * 3, 100), [base_spec(kind)], seed=s) for s in range(300))
    first_choices = [game.learner.propose(0) for game in games]
    assert stats.chisquare(np.bincount(first_choices, minlength=3)).pvalue > 1e-4


@every_base
def test_a_base_skips_rounds_just_if_it_would_learn_nothing_from_them(kind):
    game = new_game(contextual(100), [base_spec(kind)])
    (base,), changed = game.learner.bases, False
    for _ in range(50):
        base.propose(0)
        before = state(base)
        base.update(Feedback(False, 0.5, 0.0, None))
        changed |= state(base) != before
        game.play(1)
    assert declared(base).sees_every_round == changed


@every_base
@pytest.mark.parametrize("loss_range", [1.0, 7.5, 1e9])
def test_a_base_proposes_arms_at_any_range(kind, loss_range):
    (base,) = new_game(contextual(60), [base_spec(kind)]).learner.bases
    base.restart(loss_range)
    for t in range(60):
        assert base.propose(t % 5) in range(3)
        base.update(drawn(1.0, 1 / loss_range))


@pytest.mark.parametrize("kind", MASTERS)
@pytest.mark.parametrize("band", [BAND, BAND[:1]], ids=["three bases", "one base"])
def test_a_master_keeps_a_distribution(kind, band):
    game = new_game(contextual(300), band, master_spec(kind))
    for _ in range(30):
        game.play(10)
        probabilities = copy.copy(game.learner.probabilities)
        assert probabilities.min() >= 0
        assert probabilities.sum() == pytest.approx(1)


RELEASED = json.loads((Path(__file__).parents[1] / "data" / "exact_regrets.json").read_text())


@pytest.mark.parametrize("name", RELEASED)
def test_an_exact_run_keeps_the_regret_that_it_was_released_with(name):
    game = new_game(contextual(400), *LEARNERS[name])
    game.play(400)
    assert game.regret == pytest.approx(RELEASED[name], rel=1e-9)
