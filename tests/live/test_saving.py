"""Saved learners: a release's sample still opens, and nothing that matters goes unsaved."""

import lzma
import math
import pickle
from collections import ChainMap
from pathlib import Path

import numpy as np
import pytest
from saved_cases import CASES

from corral.algorithms.bases.ucb import Ucb
from corral.algorithms.masters.band import Band
from corral.core.reachable import attributes, reachable
from corral.live import migrations

RELEASED = Path(__file__).parents[1] / "data" / "saved_by_0e054f9.pickle.xz"
SAMPLE = pickle.loads(lzma.decompress(RELEASED.read_bytes()))

# What changes in play and need not be stored: work space, which is written before it is read, and
# tallies that only a study's tables read. An entry holds for a class and those derived from it.
NOT_STORED = {
    "AgreeingBand": "summed",
    "AllMaps": "oracle_calls",
    "ArmRegressions": "predictions row own_law",
    "Auto": "table",
    "Band": "draws",
    "Bayes": "slots weights shared logits variances steps gains information logit deviation",
    "Blend": "table",
    "Bgd": "action capped",
    "Bistro": "capped",
    "BistroPlus": "capped",
    "EpochGreedy": "capped",
    "EpsilonGreedy": "capped leader own_law",
    "Expansion": "terms scores",
    "ExploreFirst": "capped",
    "Follower": "predictions gamma own_law",
    "Forecast": "losses margins",
    "Forest": "means order starts stops left_counts left_sums",
    "Iltcb": "capped query leader violator steps",
    "LinUcb": "bounds row",
    "LinearThompson": "losses",
    "Neighbours": "distances nearest weights",
    "PolicyTable": "oracle_calls totals",
    "Posterior": "theta",
    "Predictor": "row predictions bounds current own_law",
    "PrepaidCorral": "losses excesses stability credits credits_cost",
    "Private": "own_law",
    "Relaxation": "potential policy",
    "Rows": "dense numbers",
    "ScaledCorral": "deviation",
    "Scaler": "factors",
    "Scrible": "action",
    "SharingBand": "action",  # it is saved with the context, if a round is open
    "Side": "scaled keys values flags count length",
    "SphereThompson": "action",
    "Terms": "keys groups values count shared",
    "Thompson": "samples",
    "TsallisInf": "half_rates",
    "Ucb": "bounds",
}


@pytest.fixture(autouse=True)
def never_compiling(monkeypatch):
    """A base starts to compile after so much CPU time, which a busy machine reaches sooner."""
    monkeypatch.setattr("corral.live.built_in.PATIENCE", math.inf)


@pytest.mark.parametrize(("name", "mid_round"), SAMPLE)
def test_what_a_release_saved_opens_and_plays_as_it_did(name, mid_round):
    saved, asked, played = SAMPLE[name, mid_round]
    again = CASES[name].go_on(pickle.loads(saved), asked)
    if name == "CorralLearner":  # the release's propensities were given the bases' proposals
        del again[1:-3:2]
        played = [*played[:-3:2], *played[-3:]]
    assert again == pytest.approx(played, rel=1e-9)


def state_of(learner):
    """Every attribute of every algorithm and part inside a learner, found by reflection."""
    state = {}
    for path, owner in reachable(learner):
        if type(owner).__module__.startswith(("corral.algorithms", "corral.core")):
            spare = " ".join(NOT_STORED.get(cls.__name__, "") for cls in type(owner).__mro__)
            vars_of_class = ChainMap(*map(vars, type(owner).__mro__))
            for name, value in attributes(owner).items():
                # Compiled play copies the constants of a class to its objects.
                is_constant = (found := contents(value)) == contents(vars_of_class.get(name))
                if name not in spare.split() and found is not None and not is_constant:
                    state[f"{path}.{name}"] = found
    return state


def contents(value):
    if isinstance(value, np.random.Generator):
        return repr(value.bit_generator.state)
    if isinstance(value, np.ndarray) and value.size > 10**4:  # a list would take long
        return value[value != 0].tobytes(), np.flatnonzero(value != 0).tobytes()
    if isinstance(value, int | float | str | np.generic | np.ndarray):
        return np.asarray(value).tolist()
    if isinstance(value, list | tuple | set):
        return [contents(each) for each in value]
    if isinstance(value, dict):
        return {key: contents(each) for key, each in value.items()}
    return None


def lost_in_saving(case):
    """The attributes that a restored learner gets wrong, at any of several moments."""
    learner, lost = case.make(), set()

    def compare():
        before, after = state_of(learner), state_of(pickle.loads(pickle.dumps(learner)))
        lost.update(path for path in before if before[path] != after.get(path))

    for t in range(0, 120, 20):
        case.play(learner, range(t, t + 20))
        compare()
        asked = case.ask(learner, t)
        compare()
        case.answer(learner, t, asked)
    return lost


@pytest.mark.parametrize("name", [name for name in CASES if name != "CorralLearner"])
@pytest.mark.slow
def test_all_that_changes_in_play_is_stored(name):
    assert not lost_in_saving(CASES[name]), "add these to stored_fields, with a migration"


@pytest.mark.slow
def test_all_that_changes_in_compiled_play_is_stored(monkeypatch):
    monkeypatch.setattr("corral.live.built_in.PATIENCE", -1)
    assert not lost_in_saving(CASES["base linucb"])


def test_a_proxy_that_answers_every_name_is_searched_by_its_slots():
    class Proxy:
        __slots__ = ("inner",)

        def __getattr__(self, name):
            return 7

    (proxy := Proxy()).inner = []
    assert [path for path, _ in reachable(proxy)] == ["self", "self.inner"]


def test_a_field_that_is_left_out_is_noticed(monkeypatch):
    monkeypatch.setattr(Ucb, "stored_fields", tuple(set(Ucb.stored_fields) - {"widths"}))
    assert {path.split(".")[-1] for path in lost_in_saving(CASES["base ucb"])} == {"widths"}


def test_a_new_attribute_on_band_breaks_no_old_file(monkeypatch):
    build = Band.__init__

    def with_more(self, *arguments, **keywords):
        build(self, *arguments, **keywords)
        self.novelty = np.zeros(len(self.bases))

    monkeypatch.setattr(Band, "__init__", with_more)
    for (name, mid_round), (saved, asked, played) in SAMPLE.items():
        if mid_round and not name.startswith(("base", "CorralLearner")):
            assert CASES[name].go_on(pickle.loads(saved), asked) == pytest.approx(played)


def test_a_new_stored_field_is_missed_by_name_until_a_step_supplies_it(monkeypatch):
    saved, asked, played = SAMPLE["Corral", True]
    monkeypatch.setattr(Band, "novelty", 0, raising=False)
    monkeypatch.setattr(Band, "stored_fields", (*Band.stored_fields, "novelty"))
    with pytest.raises(ValueError, match="Band has no novelty"):
        pickle.loads(saved)

    def supply(saved):
        if "master" in saved:
            saved["master"]["band"]["novelty"] = 7

    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, supply])
    monkeypatch.setattr(migrations, "FORMAT", migrations.FORMAT + 1)
    master = pickle.loads(pickle.dumps(pickle.loads(saved)))
    assert master._master.band.novelty == 7
    assert CASES["Corral"].go_on(master, asked) == pytest.approx(played)


def test_an_inner_master_still_shares_with_its_owner_what_it_shared():
    outer = pickle.loads(SAMPLE["nested", True][0])
    for each in outer, pickle.loads(pickle.dumps(outer)):
        smoothed, audited = (base.master._master for base in each.bases)
        assert smoothed.rng is smoothed.chooser.rng
        assert smoothed.probabilities is smoothed.chooser.probabilities
        assert audited.band is audited.master.band
        assert audited.probabilities is audited.master.probabilities
