"""Every master, and every base, in a live loop: against the engine, and through saving."""

import lzma
import pickle
import statistics
from pathlib import Path

import numpy as np
import pytest
from helpers import TOLD
from saved_cases import READ_A_VECTOR

import corral
from corral.algorithms.masters import MASTERS
from corral.core.options import Configured
from corral.core.protocols import declared
from corral.core.seeds import own_stream
from corral.live.built_in import KINDS

# Holds `saved_objects()`, and what each then went on to play, from the first release of each kind.
SAVED = sorted((Path(__file__).parents[1] / "data").glob("every_kind_*.pickle.xz"))
LOSSES = [0.9, 0.2, 0.6]


def bases():
    return [corral.make_base(kind, arms=3, horizon=300, seed=1) for kind in ("exp3", "ucb")]


def over_arms(kind):
    sizes = {"arms": 3} if kind == "smoothed_corral" else TOLD.get(kind, {})
    return corral.make_master(kind, bases(), horizon=300, seed=0, **sizes)


def over_one(kind):
    sizes = {"arms": 2, "horizon": 300, "dimension": 3, "contexts": 3}
    models = [[0.7, 0.3], [0.3, 0.7]]
    options = {"fixed": {"arm": 1}, "prior_thompson": {"models": models}}.get(kind, {})
    band = [corral.make_base(kind, seed=seed, **sizes, **options) for seed in (1, 2)]
    return corral.make_master("corral", band, horizon=300, seed=0, eta=1)


def context(role, kind, t):
    if role == "base" and declared(KINDS[kind]).action_form == "arm features":
        return np.cos(t + np.arange(6).reshape(2, 3))
    takes_features = kind in READ_A_VECTOR
    return np.cos(t + np.arange(3)) / 2 if takes_features else t % 3


def play(master, role, kind, rounds):
    actions = []
    for t in rounds:
        actions.append(float(np.sum(master.propose(context(role, kind, t)))))
        master.update(
            LOSSES if kind == "hedge" else float(np.interp(actions[-1], range(3), LOSSES))
        )
    return actions


EVERY = [("master", kind) for kind in MASTERS] + [("base", kind) for kind in KINDS]


def started(role, kind):
    master = over_arms(kind) if role == "master" else over_one(kind)
    play(master, role, kind, range(101))
    return master


def saved_objects():
    masters = {each: started(*each) for each in EVERY}
    return {
        each: (pickle.dumps(master), play(master, *each, range(20)))
        for each, master in masters.items()
    }


@pytest.mark.parametrize(("role", "kind"), EVERY)
@pytest.mark.parametrize("mid_round", [False, True])
@pytest.mark.slow
def test_it_continues_identically_after_pickling(role, kind, mid_round, monkeypatch):
    monkeypatch.setattr("corral.live.built_in.PATIENCE", np.inf)  # a build outlasts these rounds
    master = started(role, kind)
    if mid_round:
        master.propose(context(role, kind, 0))
    restored = pickle.loads(pickle.dumps(master))
    for each in (master, restored) if mid_round else ():
        each.update(LOSSES if kind == "hedge" else 0.7)
    assert play(restored, role, kind, range(150)) == play(master, role, kind, range(150))
    assert list(restored.probabilities) == list(master.probabilities)


def test_what_was_saved_still_opens_and_goes_on_as_it_did():
    stored = {}
    for file in SAVED:
        stored |= pickle.loads(lzma.decompress(file.read_bytes()))
    assert set(stored) == set(EVERY), "add a sample with the new kind, and keep the others"
    for each, (saved, actions) in stored.items():
        played = play(pickle.loads(saved), *each, range(20))
        if each == ("base", "auto"):  # it keeps what it has learnt, and explores in another way
            assert statistics.mode(played) == statistics.mode(actions)
        else:
            assert played == pytest.approx(actions), each


@pytest.mark.parametrize("kind", [kind for kind in MASTERS if kind != "hedge"])
def test_it_is_the_class_that_the_engine_runs(kind):
    direct = Configured(MASTERS[kind], TOLD.get(kind, {})).build(
        300, own_stream(0, "master"), bases=bases(), arms=3, contexts=1
    )
    live = over_arms(kind)
    for _ in range(300):
        arm = live.propose(0)
        assert arm == direct.propose(0)
        for each in live, direct:
            each.update(LOSSES[arm])


@pytest.mark.parametrize(
    ("kind", "options", "words"),
    [("d3br", {}, "d3rb"), ("corral", {"eta": -1}, "eta"), ("smoothed_corral", {}, "needs arms")],
)
def test_a_wrong_kind_or_option_is_named(kind, options, words):
    with pytest.raises(ValueError, match=words):
        corral.make_master(kind, bases(), horizon=300, **options)
