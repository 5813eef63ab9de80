"""Long work says what it is doing, from whichever process does it."""

import threading

import pytest
from helpers import SMALL_STUDY

import corral
from corral.core import progress

pytestmark = pytest.mark.usefixtures("interpreted")


@pytest.fixture
def reports(monkeypatch):
    monkeypatch.setattr(progress, "report", (heard := []).append)
    return heard


@pytest.mark.parametrize("jobs", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_each_stage_of_a_study_is_reported(jobs, reports):
    corral.run(SMALL_STUDY | {"simulator": "leap", "horizons": [64], "alone": False}, jobs)
    for stage in "finding the worst case of", "checking the leaps of", "playing":
        assert f"{stage} corral at T = 64" in reports


def test_a_check_shows_its_progress(reports, capsys):
    class Stubborn:
        def propose(self, context):
            return 0

        def update(self, feedback):
            pass

    corral.check(Stubborn)
    assert "playing short runs" in reports and "Stubborn: " in capsys.readouterr().err


def test_the_line_is_redrawn_during_one_long_step(monkeypatch):
    redrawn = threading.Event()

    def write(text):
        if "compiling" in text:
            redrawn.set()

    monkeypatch.setattr(progress, "TICK", 0.01)
    monkeypatch.setattr("sys.stderr.write", write)
    with progress.shown("study", 10), progress.doing("compiling"):
        assert redrawn.wait(60)


def test_nothing_is_shown_unless_it_is_asked_for(capsys):
    corral.run(SMALL_STUDY, progress=False)
    assert not capsys.readouterr().err
