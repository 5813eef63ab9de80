from dataclasses import dataclass

import numpy as np
import pytest
from helpers import rng, run
from hypothesis import given
from hypothesis import strategies as st

from corral.data.tables import read_table
from corral.runs.worst_case import tuning
from corral.study.sections import Range


@dataclass(frozen=True)
class Row:
    """Stands in for a learner, whose tuning is a row of a table."""

    row: int = 0

    def with_options(self, options):
        return Row(options["row"])


@dataclass(frozen=True)
class KnownRegrets:
    table: np.ndarray
    instances: range
    asked: set
    learner: Row

    def play(self, instance, stage, runs):
        self.asked.add((stage, self.learner.row, instance))
        return [{"regret": self.table[self.learner.row, instance]} for _ in runs]


@given(st.integers(0, 2**32), st.integers(1, 30), st.integers(1, 12))
def test_the_search_finds_the_minimax_of_any_table(seed, tunings, instances):
    table = rng(seed).normal(size=(tunings, instances))
    cell = KnownRegrets(table, range(instances), set(), Row())
    best = tuning.best_choice(cell, [tuning.Choice({"row": i}, "") for i in range(tunings)], 1)
    assert best.options["row"] == table.max(axis=1).argmin()
    assert {stage for stage, *_ in cell.asked} == {"tune"}  # seeds of its own


def test_the_search_spares_most_of_a_smooth_table():
    rates, baits = 2.0 ** np.arange(-20, 20)[:, None], 2.0 ** np.arange(-15, 15)
    cell = KnownRegrets(rates * baits + 1 / (rates * baits), range(30), set(), Row())
    tuning.best_choice(cell, [tuning.Choice({"row": i}, "") for i in range(40)], 1)
    assert len(cell.asked) < 40 * 30 / 2


def test_a_range_runs_from_its_top_and_marks_its_edges():
    ranges = {"eta": Range(least={"power": -1}, most=1, factor=4)}
    found = [(each.options["eta"], each.edge) for each in tuning.choices(ranges, 64)]
    assert found == [(1, "eta"), (1 / 4, ""), (1 / 16, ""), (1 / 64, "eta")]


def test_a_study_measures_the_best_tuning_and_flags_an_edge(study_file):
    file = study_file(
        masters={"tuned": {"kind": "corral"}, "given": {"kind": "corral", "eta": 1e-4}},
        tune={"tuned": {"eta": {"least": 1e-4, "most": 0.1, "factor": 10}}},
        alone=False,
        claims={"c": {"statement": "", "checks": [{"kind": "lowest", "learner": "tuned"}]}},
        horizons=[256, 512, 1024],
    )
    summary = run(file, table="summary")
    assert list(summary["tuning"]) == ["eta=0.1"] * 3 + [""] * 3
    assert list(summary["tuning_edge"][:3]) == ["eta"] * 3
    (claim,) = read_table(file.with_suffix("") / "claims.csv").to_dict("records")
    assert claim["measured"] == pytest.approx(summary["mean"][2] / summary["mean"][5])
    assert "ahead at T = 256" in claim["note"]


def test_the_last_round_overturns_a_tuning_that_was_only_lucky():
    class Lucky(KnownRegrets):
        def play(self, instance, stage, runs):
            row = self.learner.row
            return [{"regret": 0 if (row, run) == (1, 0) else 1 + row} for run in runs]

    cell = Lucky(None, range(2), set(), Row())
    best = tuning.best_choice(cell, [tuning.Choice({"row": i}, "") for i in range(3)], 1)
    assert best.options == {"row": 0}
