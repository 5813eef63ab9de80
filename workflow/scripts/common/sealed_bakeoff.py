"""What the report and the article say of the sealed studies: `auto` against its rivals."""

from pathlib import Path
from typing import Any

import pandas as pd

from common.listings import Listing
from corral.analysis.bakeoff import BEST, mistakes
from corral.analysis.curves import mean_with_band
from corral.data.tables import read_table

STUDY = "bakeoff-sealed"
CLICKS = "clicks-sealed"
CLICK_RIVALS = ["Thompson sampling", "LinUCB"]
AUTO = "alone/alone:auto"
RIVALS = {
    BEST: BEST,
    "band/alone:greedy": "greedy linear",
    "band/d3rb": "shared D3RB",
    "band/corral": "plain CORRAL",
}


def facts(results: Path) -> dict[str, Any]:
    table = _mistakes(results, STUDY)
    excess = table.sub(table[BEST], axis=0).mean().to_dict()
    return {"steps": excess, "sealed": len(table)}


def margins(results: Path, study: str) -> Listing:
    """List how many more mistakes than `auto` each rival makes in 100 rows."""
    table, rows = _beside_rivals(results, study), []
    for rival in table.columns[1:]:
        ahead = (table[rival] - table["auto"]).dropna()
        mean, low, high = mean_with_band(ahead.to_numpy())
        centres = f"{mean:.1f} [{low:.1f}, {high:.1f}]", f"{ahead.median():.1f}"
        least = f"{ahead.min():.1f}, on {ahead.idxmin()}"
        rows.append([rival, *centres, least, f"{(ahead > 0).sum()} of {len(ahead)}"])
    return Listing(["rival", "mean [95%]", "median", "least", "sets on which auto is ahead"], rows)


def scores(results: Path, study: str) -> Listing:
    """List the mistakes of `auto` and of its rivals on each set."""
    table = _beside_rivals(results, study)
    rows = [[str(name), *(f"{each:.1f}" for each in row)] for name, row in table.iterrows()]
    return Listing(["set", *table.columns], rows)


def click_facts(results: Path) -> dict[str, Any]:
    ratios = _click_regrets(results, CLICKS)["ratio"]
    counts = {"worlds": len(ratios), "ahead": int((ratios < 1).sum())}
    return {"clicks": counts | {"rows": clicks(results, CLICKS).rows}}


def clicks(results: Path, study: str) -> Listing:
    """List each learner's mean regret in each world, and that of `auto` over the better rival's."""
    table = _click_regrets(results, study)
    ratios = table.pop("ratio")
    rows = [
        [str(world), *(f"{each:.0f}" for each in row), f"{ratios[str(world)]:.2f}"]
        for world, row in table.iterrows()
    ]
    return Listing(["world", *table.columns, "auto over the better rival"], rows)


LISTINGS = {"margins": margins, "scores": scores, "clicks": clicks}


def _click_regrets(results: Path, study: str) -> pd.DataFrame:
    runs = read_table(results / study / "regret.csv")
    if (file := results / "peers.csv").is_file():
        peers = read_table(file).merge(runs[["instance", "horizon"]].drop_duplicates())
        runs = pd.concat([runs, peers.assign(base_set=peers["learner"])])
    means = {
        keys: _tuned_on_other_runs(rows)
        for keys, rows in runs.groupby(["instance", "base_set"], sort=False)
    }
    table = pd.Series(means).unstack(sort=False)
    table = table.rename(index=lambda label: label.removeprefix("world="))
    return table.assign(ratio=table["auto"] / table[CLICK_RIVALS].min(axis=1))


def _tuned_on_other_runs(rows: pd.DataFrame) -> float:
    """Return the mean regret, where each run counts the tuning that did best in the others."""
    regrets = rows.pivot(index="run", columns="learner", values="regret").to_numpy()
    chosen = (regrets.sum(axis=0) - regrets).argmin(axis=1)
    return float(regrets[range(len(regrets)), chosen].mean())


def _mistakes(results: Path, study: str) -> pd.DataFrame:
    file = results / "peers.csv"  # benchmarks/peers.py writes it
    peers = read_table(file) if file.is_file() else None
    return mistakes(read_table(results / study / "regret.csv"), "band", peers)


def _beside_rivals(results: Path, study: str) -> pd.DataFrame:
    table = _mistakes(results, study)
    peers = [name for name in table.columns if "/" not in name and name != BEST]
    return table[[AUTO, *RIVALS, *peers]].rename(columns={AUTO: "auto", **RIVALS})
