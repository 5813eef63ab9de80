import numpy as np
import pytest
from helpers import SMALL_STUDY

import corral
from corral.analysis import bootstrap
from corral.report.plots.regret import regret_figure


@pytest.fixture(autouse=True)
def interpreted(monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")


def test_seven_widths_have_seven_colours_and_every_title_is_in_the_legend():
    bases = [{"kind": "ucb", "title": "_private", "grid": {"scale": list(range(1, 8))}}]
    results = corral.run(SMALL_STUDY | {"base_sets": {"b": bases}, "masters": {}, "runs": 2})
    (axes,) = regret_figure(results.summary.assign(study=""), results.fits.assign(study="")).axes
    legend = axes.get_legend()
    assert sum("_private" in each.get_text() for each in legend.get_texts()) == 7
    assert len({line.get_color() for line in legend.get_lines()}) == 7


def test_an_interval_is_negative_only_if_some_run_is():
    assert bootstrap.mean(np.array([1.0, 2, 3, 194])).low == 0
    assert bootstrap.mean(np.array([-1.0, 2, 3, 194])).low < 0


def test_the_console_says_when_it_shows_a_worst_instance():
    family = {"kind": "needle", "arms": [3], "multiples": [1, 2]}
    study = SMALL_STUDY | {"horizons": [50]}
    assert "worst instance" not in repr(corral.run(study))
    header, first, *_ = repr(corral.run(study | {"environment": family})).splitlines()
    assert header.endswith("on its worst instance")
    assert "arms=3 multiple=" in first
