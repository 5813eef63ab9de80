"""What the report and the article say of the study bakeoff-sealed: `auto` against its rivals."""

from pathlib import Path
from typing import Any

import pandas as pd

from common.listings import Listing
from corral.analysis.bakeoff import BEST, mistakes
from corral.analysis.curves import mean_with_band
from corral.data.tables import read_table

STUDY = "bakeoff-sealed"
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
    return {"steps": excess, "margins": margins(results, STUDY).rows, "sealed": len(table)}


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


LISTINGS = {"margins": margins, "scores": scores}


def _mistakes(results: Path, study: str) -> pd.DataFrame:
    file = results / "peers.csv"  # benchmarks/peers.py writes it
    peers = read_table(file) if file.is_file() else None
    return mistakes(read_table(results / study / "regret.csv"), "band", peers)


def _beside_rivals(results: Path, study: str) -> pd.DataFrame:
    table = _mistakes(results, study)
    peers = [name for name in table.columns if "/" not in name and name != BEST]
    return table[[AUTO, *RIVALS, *peers]].rename(columns={AUTO: "auto", **RIVALS})
