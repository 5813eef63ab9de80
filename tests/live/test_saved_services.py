"""Learners that the release d718cb7 saved in format 5, with decisions open, still go on."""

import io
import lzma
import pickle
from pathlib import Path

import numpy as np
import pytest
from service_cases import BEFORE, SERVICES

import corral
from corral.algorithms.models.forecast import DECISIVE

RELEASED = Path(__file__).parents[1] / "data" / "services_saved_by_d718cb7.pickle.xz"
SAMPLE = pickle.loads(lzma.decompress(RELEASED.read_bytes()))

pytestmark = pytest.mark.usefixtures("interpreted")


AUTOS = [name for name in SERVICES if name.startswith("auto")]


@pytest.mark.parametrize("name", AUTOS)
def test_auto_opens_with_its_decisions_its_log_and_all_that_its_blend_has_learnt(name):
    saved, waiting, log, _ = SAMPLE[name]
    learner = pickle.loads(saved)
    assert learner.open == tuple(id for id, _ in waiting)
    assert learner.take_log().to_dict("list") == log
    blend, old = learner._calls.auto.forecast.blend, saved_state(saved)["auto"]["blend"]
    for member, its_state in zip(blend.members[:3], old["members"], strict=False):
        assert member.fits.tolist() == its_state["fits"]
    learner, request = pickle.loads(pickle.dumps(learner)), SERVICES[name].request
    assert learner._calls.auto.forecast.lead > DECISIVE  # so the blend predicts alone
    for id, loss in waiting:
        learner.learn(id, loss)
    # Each open decision is learnt with the features that it was made with.
    memory = learner._calls.auto.forecast.blend.members[3].memory
    for place, (id, _) in enumerate(waiting, BEFORE - len(waiting)):
        context, *candidates = request(id)
        row = memory.contexts[:, place]
        if isinstance(context, dict):
            assert sorted(row[row != 0]) == [1, context["age"]]
        else:
            assert row[:3].tolist() == context
            assert not candidates or row[3:].tolist() in candidates[0]
    assert learner.decide(*request(0)).id not in range(BEFORE)


def saved_state(saved):
    """Read a pickle of `auto` as the plain data that it holds."""

    class Plain(pickle.Unpickler):
        def find_class(self, module, name):
            return type(name, (), {}) if module == "corral" else super().find_class(module, name)

    return vars(Plain(io.BytesIO(saved)).load())


@pytest.mark.parametrize("name", [name for name in SERVICES if name not in AUTOS])
@pytest.mark.slow
def test_it_opens_with_its_decisions_and_its_log_and_goes_on_as_it_did(name):
    saved, waiting, log, played = SAMPLE[name]
    learner = pickle.loads(saved)
    assert learner.open == tuple(id for id, _ in waiting)
    assert learner.take_log().to_dict("list") == log
    saved_again = pickle.loads(pickle.dumps(learner))
    assert SERVICES[name].go_on(saved_again, waiting) == pytest.approx(played, rel=1e-9)


def test_every_public_name_opens_as_itself():
    for name, opened in pickle.loads(SAMPLE["public names"]).items():
        assert opened is getattr(corral, name)


def test_a_band_opens_and_plays():
    band = pickle.loads(SAMPLE["a band"])
    band.play([0, 0, 1], np.array([0.5, 0, 0.5, 0]), np.random.default_rng(0))
    assert band.feed(0.25) == 0.5
