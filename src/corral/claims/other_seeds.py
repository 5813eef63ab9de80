"""The record of verdicts under other root seeds. A claim that they contradict is not reproduced."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from corral.claims.judging import RANK, verdict_in_words
from corral.data.tables import read_table, with_empty_text
from corral.study.rules import CONSISTENT, INCONCLUSIVE, NOT_REPRODUCED

COLUMNS = [
    *("claim", "study", "seed", "verdict", "constant_dependent"),
    *("measured", "low", "high", "rule"),
]


def read_record(file: Path) -> pd.DataFrame:
    """Read the record, which is empty if there is no file."""
    record = read_table(file) if file.is_file() else pd.DataFrame()
    return with_empty_text(record.reindex(columns=[*COLUMNS, "design"]))


def current(record: pd.DataFrame, designs: Mapping[str, str]) -> pd.DataFrame:
    """Keep the rows of the studies in `designs`, except those made under another stamp."""
    return record[record["design"] == record["study"].map(designs)]


def with_repeat(
    record: pd.DataFrame, claims: pd.DataFrame, designs: Mapping[str, str]
) -> pd.DataFrame:
    """Add these claims to the record, in place of any under the same seed or of an older study."""
    new = claims[COLUMNS].assign(design=claims["study"].map(designs))
    still = current(record, designs)
    kept = [record[~record["study"].isin(designs)], still[~still["seed"].isin(new["seed"])]]
    return pd.concat([each for each in (*kept, new) if len(each)]).sort_values(COLUMNS[:3])


def weakest_first(claims: pd.DataFrame, record: pd.DataFrame) -> pd.DataFrame:
    """Sort this run's claims with their repeats, weakest first. Among equals, this run leads."""
    runs = claims.assign(is_repeat=False)
    if len(record):
        runs = pd.concat([runs, record.assign(is_repeat=True)])
    return runs.sort_values("verdict", key=lambda words: words.map(RANK), kind="stable")


def lowered(claims: pd.DataFrame, record: pd.DataFrame) -> pd.DataFrame:
    """Lower each claim to its weakest verdict, or to inconclusive if they flatly disagree."""
    rows = claims.to_dict("records")
    for row in rows:
        repeats = record[record["claim"] == row["claim"]]
        if repeats.empty:
            continue
        said, whole, found = [], [row["verdict"]], [row["verdict"]]
        for seed, parts in repeats.groupby("seed"):
            weakest = min(parts.to_dict("records"), key=lambda part: RANK[part["verdict"]])
            # A part of a claim that holds says nothing of the whole, and so can only lower it.
            is_whole = set(" ".join(parts["study"]).split()) >= set(row["study"].split())
            found.append(weakest["verdict"])
            words = f"{verdict_in_words(weakest)} under seed {seed!s}"
            if is_whole:
                whole.append(weakest["verdict"])
                said.append(words)
            else:
                said.append(f"{words}, in part")
        verdict = min(found, key=RANK.__getitem__)
        if verdict == NOT_REPRODUCED and max(map(RANK.__getitem__, whole)) >= RANK[CONSISTENT]:
            verdict = INCONCLUSIVE
        row["other_seeds"] = f"It is {', and '.join(said)}."
        if verdict != row["verdict"]:
            row["other_seeds"] += f" Under seed {row['seed']} alone it is {row['verdict']}."
        row["verdict"] = verdict
        if repeats["constant_dependent"].eq(True).any():
            row["constant_dependent"] = True
    return pd.DataFrame(rows, columns=claims.columns)
