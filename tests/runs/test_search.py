"""The search for the worst instance, and intervals that cover the pick."""

import math
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from helpers import rng, run

from corral.analysis import bootstrap, regrets
from corral.data.tables import read_table
from corral.environments.families import ENVIRONMENTS
from corral.runs.experiment import Experiment
from corral.runs.worst_case.picking import pick_worst
from corral.runs.worst_case.search import refine, settle
from corral.study.sections import Search

HORIZON = 2**20
BAIT = {"kind": "bait", "grids": [{"gaps": [2**-6, 2**-2], "rival": 1, "baits": [0, 2**8, 2**12]}]}


class Hill(Experiment):
    """Its regret peaks at a chosen bait and gap, and is not simulated."""

    def play(self, instance, stage, runs):
        bait, gap = self.learner.peak
        point = instance.point
        away = math.hypot(math.log2((point["bait"] or 1) / bait), math.log2(point["gap"] / gap))
        row = {"instance": instance.label, "stage": stage, "regret": 100 - away**2}
        return [row | {"run": run} for run in runs]


def search_a_hill(peak, held=(), **options):
    family = ENVIRONMENTS["bait"].model_validate(BAIT)
    cell = Hill(SimpleNamespace(peak=peak, instances=held), family.instances(HORIZON), 0)
    worst, picked = pick_worst(cell, 1)
    found, rows = refine(cell, family, cell.instances[worst], Search(**options), 1)
    return np.log2([found.point["bait"], found.point["gap"]]), picked + rows


@pytest.mark.parametrize("peak", [(10.6, -3.3), (18.5, -2.5), (5.0, -13.0), (12.0, -1.0)])
def test_the_search_finds_a_peak_between_grid_points_or_far_past_an_edge(peak):
    found, rows = search_a_hill(np.exp2(peak), points=40)
    assert found == pytest.approx(peak, abs=0.15)
    keys = [(row["instance"], row["stage"], row["run"]) for row in rows]
    assert len(set(keys)) == len(keys)  # no seed serves twice


def test_the_search_keeps_to_the_family_and_if_asked_to_the_grid():
    assert search_a_hill((2**30, 4), points=40)[0] == pytest.approx([20, -1])
    assert search_a_hill((2**30, 4), points=40, extend=False)[0] == pytest.approx([12, -2])
    assert search_a_hill((2**11, 0.1), held=("gap=0.25",), points=40)[0] == pytest.approx(
        [11, -2], abs=0.1
    )


def test_a_study_measures_what_its_search_found_whatever_the_cores(study_file):
    file = study_file(
        environment={"kind": "iid", "contexts": 1, "gaps": [0.01, 0.02]},
        base_sets={"arms": [{"kind": "exp3", "scale": 1e-9}]},  # so regret is gap · T
        masters={},
        search={"runs": 8},
        effort={"alone:exp3": 3},
    )
    summary = run(file, table="summary")
    assert set(summary["runs"]) == {12}
    assert (regrets.values_of(summary["instance"], "gap") > 0.35).all()
    assert set(summary["edge"]) == {""}
    assert len(read_table(file.with_suffix("") / "search.csv")) > 3 * 24
    pd.testing.assert_frame_equal(run(file, "--jobs", "2", table="summary"), summary)


class Noisy(Experiment):
    """Each instance is just its mean, and a run has 40% of noise."""

    def play(self, instance, stage, runs):
        place, mean = instance
        regrets = mean * self.learner.gamma(6.25, 0.16, len(runs))
        return [{"instance": place, "regret": regret} for regret in regrets]


def picked_runs(means, horizon, draws):
    cell = Noisy(draws, list(enumerate(means * horizon**0.5)), 0)
    worst, picking = pick_worst(cell, 4)
    measured = cell.play(cell.instances[worst], "measure", range(256))
    return [row | {"horizon": horizon, "rival": False} for row in measured] + [
        row | {"horizon": horizon, "rival": True} for row in picking if row["instance"] != worst
    ]


def coverage(means, trials=60):
    """How often the intervals with and without the pick cover 1/2, and their widths' ratio."""
    draws, found = rng(), []
    for _ in range(trials):
        rows = pd.DataFrame(
            row for T in (2**8, 2**12, 2**16) for row in picked_runs(means, T, draws)
        )
        found.append([regrets.fit(rows), regrets.fit(rows[~rows["rival"]])])
    covered = np.mean([[fit.low <= 0.5 <= fit.high for fit in pair] for pair in found], axis=0)
    widths = np.median([[fit.high - fit.low for fit in pair] for pair in found], axis=0)
    return *covered, widths[0] / widths[1]


@pytest.mark.parametrize(
    "means",
    [np.linspace(0.7, 1, 25), np.array([0.88, 1]), np.append(np.full(12, 0.85), 1)],
    ids=["a slope", "a pair", "a needle"],
)
@pytest.mark.slow
def test_the_interval_covers_the_pick_among_near_ties(monkeypatch, means):
    monkeypatch.setattr(bootstrap, "RESAMPLES", 400)
    with_pick, without, _ = coverage(means)
    assert with_pick >= 0.9
    assert without < 0.85


def test_a_clear_pick_leaves_the_interval_as_it_was(monkeypatch):
    monkeypatch.setattr(bootstrap, "RESAMPLES", 400)
    assert coverage(np.append(np.full(12, 0.3), 1), trials=5)[2] == pytest.approx(1, abs=0.02)


class RareDisaster:
    """Stands in for a cell. One instance is usually harmless, and is the worst in the mean."""

    def play(self, instance, stage, runs):
        regrets = {"steady": lambda run: 10, "mild": lambda run: 1}
        regrets["rare"] = lambda run: 60 * (run % 4 == 1)
        label = instance.label
        return [{"instance": label, "run": run, "regret": regrets[label](run)} for run in runs]


def test_a_pick_is_settled_by_more_runs_on_just_the_instances_in_doubt():
    cell = RareDisaster()
    first = {"steady": range(15), "mild": range(1), "rare": range(1, 8)}
    instances = [SimpleNamespace(label=label) for label in first]
    rows = [row for each in instances for row in cell.play(each, "pick", first[each.label])]
    rows += cell.play(instances[2], "pick", [10, 11, 12, 14, 15, 16])
    assert np.mean([row["regret"] for row in rows if row["instance"] == "rare"]) < 10
    worst, added = settle(cell, instances, rows, 64, 0.04)
    assert worst.label == "rare"
    assert [(row["instance"], row["run"]) for row in added] == [("rare", n) for n in range(17, 68)]
