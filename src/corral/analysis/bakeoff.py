"""A contest among masters over several data sets, from runs that were paired on each.

An entrant is a master with all its tunings, or a yardstick made from the bases. On each set it
plays the tuning that did best on other sets, so nothing is scored where it was chosen.
"""

import itertools
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from corral.analysis.curves import mean_with_band
from corral.analysis.pairs import paired_p
from corral.analysis.regrets import SIMULATOR, comparable, simulator_of
from corral.analysis.study_runs import StudyRuns, Tables
from corral.core.grids import stem

BEST, MEDIAN, DEFAULT = "best base in hindsight", "median base", "one base for all sets"
LEVEL = 0.05
ENTRANT = ["base_set", "entrant", "title", "kind", "bases", "listed_horizon"]
SCORES = [*ENTRANT, "instance", "horizon", "learner", "runs", "loss", "excess", *SIMULATOR]
STANDINGS = [*ENTRANT, "sets", "loss", "excess", "low", "high", "best_on_all", *SIMULATOR]
WINS = ["base_set", "entrant", "than", "sets", "wins", "losses", *SIMULATOR]


def bakeoff_tables(runs: StudyRuns) -> Tables:
    """Tabulate the entrants' scores, standings and wins, if the study is a bake-off."""
    study = runs.study
    if not study.bakeoff:
        columns = {"scores": SCORES, "standings": STANDINGS, "wins": WINS}
        return {name: pd.DataFrame(columns=each) for name, each in columns.items()}
    played = runs.described(comparable(runs.regret)).merge(runs.instances)
    sizes = {name: len(bases) for name, bases in study.base_sets.items()}
    return contest(played.assign(bases=played["base_set"].map(sizes)), study.main_sets[0])


def contest(runs: pd.DataFrame, band: str) -> dict[str, pd.DataFrame]:
    """Rank the entrants, beside yardsticks that come from the base set `band`.

    `runs` are rows of regret with each learner's kind, title and number of bases, and the
    `listed_horizon` at which a longer set stops.
    """
    runs = runs.assign(loss=runs["regret"] / runs["horizon"])
    entered: list[pd.DataFrame] = []
    for _, rows in runs.groupby("listed_horizon"):
        entered += _entrant_runs(rows, band)
    played = pd.concat(entered, ignore_index=True)
    keys = [*ENTRANT, "instance", "horizon", "learner", "best_on_all"]
    scores = played.groupby(keys, sort=False)["loss"].agg(runs="size", loss="mean").reset_index()
    least = scores[scores["entrant"] == BEST][["listed_horizon", "instance", "loss"]]
    beside_least = scores.merge(least, how="left", on=["listed_horizon", "instance"])
    scores["excess"] = scores["loss"] - beside_least["loss_y"]
    longest = played["listed_horizon"] == played["listed_horizon"].max()
    found = {
        "scores": (scores, SCORES),
        "standings": (pd.DataFrame(_standings(scores)), STANDINGS),
        "wins": (_wins(played[longest & (played["base_set"] == band)]).assign(base_set=band), WINS),
    }
    return {
        name: table.assign(**simulator_of(runs))[columns]
        for name, (table, columns) in found.items()
    }


def chosen_elsewhere(losses: pd.DataFrame) -> "pd.Series[str]":
    """Choose for each row, a data set, the column of least mean over the other half of the rows.

    Leaving out one set at a time would be unfair: between two tunings that tie overall, it gives
    every set the one that is worse there.
    """
    halves = np.arange(len(losses)) % 2
    best = [str(losses[halves != half].mean().idxmin()) for half in (0, 1)]
    return pd.Series([best[half] for half in halves], losses.index)


def mistakes(regret: pd.DataFrame, band: str, peers: pd.DataFrame | None = None) -> pd.DataFrame:
    """Count the mistakes in 100 rows, with a row for each set and a column for each learner.

    Ours are called BASE SET/LEARNER, and the best base is that of `band`. Peers, from other
    libraries, count on the sets that they played as far.
    """
    runs = regret.assign(learner=regret["base_set"] + "/" + regret["learner"])
    if peers is not None:
        runs = pd.concat([runs, peers.merge(regret[["instance", "horizon"]].drop_duplicates())])
    runs["rate"] = 100 * runs["regret"] / runs["horizon"]
    table = runs.pivot_table("rate", "instance", "learner", sort=False)
    return table.assign(**{BEST: table.filter(like=f"{band}/alone:").min(axis=1)})


def _entrant_runs(runs: pd.DataFrame, band: str) -> Iterator[pd.DataFrame]:
    """Yield, for each entrant, the runs that count for it."""

    def means(rows: pd.DataFrame) -> pd.DataFrame:
        return rows.pivot_table("loss", "instance", "learner")

    def chosen_runs(rows: pd.DataFrame, chosen: "pd.Series[str]", **names: Any) -> pd.DataFrame:
        return rows[rows["learner"] == rows["instance"].map(chosen)].assign(**names)

    alone = runs["kind"].str.startswith("alone:")
    bases = runs[alone & (runs["base_set"] == band)]
    losses = means(bases)
    middle = losses.apply(lambda row: row.sort_values().index[(len(row) - 1) // 2], axis=1)
    for name, chosen, overall in (
        (BEST, losses.idxmin(axis=1).astype(str), ""),
        (DEFAULT, chosen_elsewhere(losses), losses.mean().idxmin()),
        (MEDIAN, middle, ""),
    ):
        yield chosen_runs(
            bases, chosen, entrant=name, title=name, kind="yardstick", best_on_all=overall
        )
    others = runs[~alone | (runs["base_set"] != band)]  # a side set's base alone is an entrant too
    masters = others.assign(entrant=runs["learner"].map(stem), title=runs["title"].map(stem))
    for _, rows in masters.groupby(["base_set", "entrant"], sort=False):
        losses = means(rows)
        names = {"title": rows["title"].iloc[0], "kind": rows["kind"].iloc[0]}
        yield chosen_runs(
            rows, chosen_elsewhere(losses), best_on_all=losses.mean().idxmin(), **names
        )


def _standings(scores: pd.DataFrame) -> Iterator[dict[str, Any]]:
    for names, rows in scores.groupby(ENTRANT, sort=False):
        excess = mean_with_band(rows["excess"].to_numpy(float))
        yield (
            dict(zip([*ENTRANT, "excess", "low", "high"], (*names, *excess), strict=True))
            | {"sets": len(rows), "loss": rows["loss"].mean()}
            | {"best_on_all": rows["best_on_all"].iloc[0]}
        )


def _wins(played: pd.DataFrame) -> pd.DataFrame:
    """Count wins by a paired t-test for every two entrants on every set.

    The false discovery rate is LEVEL.
    """
    from scipy import stats

    tests = []
    for _, rows in played.groupby("instance", sort=False):
        losses = rows.pivot(index="run", columns="entrant", values="regret")
        for first, second in itertools.combinations(played["entrant"].unique(), 2):
            gaps = (losses[first] - losses[second]).dropna().to_numpy()
            tests.append((first, second, np.sign(gaps.mean()), paired_p(gaps)))
    found = pd.DataFrame(tests, columns=["entrant", "than", "sign", "p"])
    is_significant = stats.false_discovery_control(found["p"]) < LEVEL
    found["sign"] = found["sign"].where(is_significant, 0)
    mirrored = found.assign(entrant=found["than"], than=found["entrant"], sign=-found["sign"])
    signs = pd.concat([found, mirrored]).groupby(["entrant", "than"], sort=False)["sign"]
    return signs.agg(
        sets="size", wins=lambda each: (each < 0).sum(), losses=lambda each: (each > 0).sum()
    ).reset_index()
