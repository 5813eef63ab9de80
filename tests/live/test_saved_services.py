"""Learners that the release d718cb7 saved in format 5, with decisions open, still go on."""

import lzma
import pickle
from pathlib import Path

import numpy as np
import pytest
from service_cases import SERVICES

import corral

RELEASED = Path(__file__).parents[1] / "data" / "services_saved_by_d718cb7.pickle.xz"
SAMPLE = pickle.loads(lzma.decompress(RELEASED.read_bytes()))

pytestmark = pytest.mark.usefixtures("interpreted")


@pytest.mark.parametrize("name", SERVICES)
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
