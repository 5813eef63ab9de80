"""The contest over data sets, and the ranking on one, on tables whose answers are known."""

import numpy as np
import pandas as pd
import pytest
from helpers import rng

import corral
from corral.advice.labelled import rank
from corral.analysis import bakeoff
from corral.environments import public_data


def runs_of(losses, noise=0.0, seed=0, runs=8):
    """`losses` has each learner's share of mistakes on each set."""
    draws = rng(seed)
    return pd.DataFrame(
        {"learner": label, "title": label, "kind": label[:6], "instance": f"set {place}"}
        | {"run": run, "regret": 1000 * (loss + noise * draws.normal())}
        for label, by_set in losses.items()
        for place, loss in enumerate(by_set)
        for run in range(runs)
    ).assign(
        base_set="band",
        bases=3,
        horizon=1000,
        listed_horizon=1000,
        simulator="exact",
        leap_tolerance=np.nan,
    )


BASES = {"alone:a": [0.1, 0.5, 0.4], "alone:b": [0.2, 0.2, 0.2], "alone:c": [0.6, 0.6, 0.1]}


def test_a_tuning_is_never_scored_on_the_set_that_chose_it():
    tunings = {"m (eta=1)": [0.0, 0.4, 0.5], "m (eta=2)": [0.9, 0.3, 0.4]}
    found = bakeoff.contest(runs_of(BASES | tunings), "band")
    losses = found["scores"].sort_values("instance").groupby("entrant")["loss"].agg(list)
    assert losses["m"] == pytest.approx([0.9, 0.4, 0.4])
    assert losses[bakeoff.BEST] == pytest.approx([0.1, 0.2, 0.1])
    assert losses[bakeoff.MEDIAN] == pytest.approx([0.2, 0.5, 0.2])
    assert losses[bakeoff.DEFAULT] == pytest.approx([0.2] * 3)
    row = found["standings"].set_index("entrant").loc["m"]
    half = 4.3027 * np.std([0.8, 0.2, 0.3], ddof=1) / 3**0.5  # Student's t with 2 degrees
    assert [row["excess"], row["high"]] == pytest.approx([1.3 / 3, 1.3 / 3 + half], rel=1e-4)
    assert row["best_on_all"] == "m (eta=1)"


def test_wins_are_counted_for_the_lower_loss_and_mirrored():
    found = bakeoff.contest(runs_of(BASES | {"m": [0.15, 0.3, 0.3]}, noise=0.002), "band")
    wins = found["wins"].set_index(["entrant", "than"])[["wins", "losses"]]
    assert list(wins.loc["m", bakeoff.DEFAULT]) == [1, 2]
    assert list(wins.loc[bakeoff.DEFAULT, "m"]) == [2, 1]


@pytest.mark.slow
def test_equal_masters_seldom_win_any_of_the_many_tests():
    losses = {"alone:a": [0.3] * 5} | {f"m{k}": [0.3] * 5 for k in range(4)}
    tables = (bakeoff.contest(runs_of(losses, 0.01, seed), "band") for seed in range(20))
    assert sum(each["wins"]["wins"].any() for each in tables) <= 3  # uncorrected, nearly all do


@pytest.mark.parametrize(
    ("guessing", "noise", "leaders"),
    [(0.5, 0.001, ["a", "b"]), (0.5, 0.1, ["a", "b"]), (0.22, 0.001, [])],  # noise earns c no tie
)
def test_leaders_are_those_that_neither_shuffles_nor_rows_can_tell_apart(guessing, noise, leaders):
    losses = {"c": [0.25], "a": [0.2], "b": [0.205]}
    runs = runs_of(losses, noise)
    # Centred, so that the noise widens the intervals and leaves each mean as it is given.
    runs["regret"] += runs_of(losses)["regret"] - runs.groupby("learner")["regret"].transform(
        "mean"
    )
    ranking = rank(runs, guessing)
    assert sorted(ranking.loc[ranking["leading"], "learner"]) == leaders


SHAPES = {  # rows and classes, as the package's own summary and the sets' notes give them
    **{
        "abalone": (4177, 28),
        "car": (1728, 4),
        "contraceptive": (1473, 3),
        "fars": (100968 // 4, 8),
    },
    **{"flare": (1066, 6), "hypothyroid": (3163, 2), "kr-vs-k": (28056, 18), "yeast": (1484, 10)},
    **{"nursery": (12960, 5), "page-blocks": (5472, 5), "satimage": (6435, 6), "splice": (3190, 3)},
    **{"segment": (2310, 7), "wine-red": (1599, 6), "wine-white": (4898, 7)},
}


@pytest.mark.parametrize("name", public_data.SETS)
@pytest.mark.slow
def test_a_public_set_is_read_whole(name):
    features, losses = public_data.load(name)
    assert losses.shape == SHAPES[name]
    assert np.linalg.norm(features, axis=1) == pytest.approx(1, abs=1e-6)


STUDY = {
    **{"runs": 2, "horizons": [100, 2000], "paired": True, "every_instance": True, "bakeoff": True},
    "environment": {"kind": "public_data", "sets": ["car", "flare"]},
    "base_sets": {"band": [{"kind": "fixed", "grid": {"arm": [0, 2]}}]},
    "masters": {"m": {"kind": "explore_then_commit", "grid": {"trials": [1, 30]}}},
}


@pytest.mark.slow
def test_a_pass_plays_each_row_once_and_stops_at_the_last(monkeypatch, tmp_path):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    found = corral.run(STUDY, out=tmp_path, progress=False)
    assert set(found.regret["horizon"]) == {100, 1728, 1066}
    unacceptable = found.regret.query("horizon == 1728 and learner == 'alone:fixed (arm=2)'")
    assert list(unacceptable["regret"]) == [1728 - 1210] * 2
    assert found.fits.empty and found.summary.empty
    assert bakeoff.BEST in repr(found) and (tmp_path / "standings.png").exists()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"bakeoff": False}, "car has 1,728 rows"),
        ({"horizons": [1500, 2000]}, "flare has 1,066 rows"),
        ({"paired": False}, "needs paired"),
        ({"environment": {"kind": "public_data", "sets": ["car"]}}, "at least 2 instances"),
        ({"environment": {"kind": "public_data", "sets": ["cars"]}}, "unknown data set"),
        ({"simulator": "leap"}, "cannot leap"),
    ],
)
def test_a_study_that_cannot_be_scored_is_refused(change, words):
    with pytest.raises(ValueError, match=words):
        corral.run(STUDY | change)
