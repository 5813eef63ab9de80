"""The record of verdicts under other root seeds. A claim that they contradict is not reproduced."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from corral.analysis.verdicts import CONSISTENT, INCONCLUSIVE, NOT_REPRODUCED
from corral.claims.judging import RANK
from corral.files.tables import read_table, with_empty_text
from corral.report import wording
from corral.workflow.catalogue import OTHER_SEEDS, Catalogue
from corral.workflow.verdicts import judged

COLUMNS = [
    *("claim", "study", "seed", "verdict", "constant_dependent"),
    *("measured", "low", "high", "rule"),
]


def current(catalogue: Catalogue) -> pd.DataFrame:
    """The rows of the chosen studies, but for those that were made before a study changed."""
    record = _read()
    return record[record["design"] == record["study"].map(catalogue.designs)]


def counted(catalogue: Catalogue) -> pd.DataFrame:
    """Repeats speak only of the published run, and not of one at another size or seed."""
    record = current(catalogue)
    return record if catalogue.is_at_full_size and catalogue.settings.seed is None else record[:0]


def _read() -> pd.DataFrame:
    record = read_table(OTHER_SEEDS) if OTHER_SEEDS.is_file() else pd.DataFrame()
    return with_empty_text(record.reindex(columns=[*COLUMNS, "design"]))


def with_repeat(catalogue: Catalogue, check_files: Sequence[Path]) -> pd.DataFrame:
    """The record, with these checks in place of any under the same seed or of an older study."""
    new = pd.concat(table for file in check_files if len(table := judged([file])))[COLUMNS]
    new = new.assign(design=new["study"].map(catalogue.designs))
    old, still = _read(), current(catalogue)
    kept = [old[~old["study"].isin(catalogue.studies)], still[~still["seed"].isin(new["seed"])]]
    return pd.concat([each for each in (*kept, new) if len(each)]).sort_values(COLUMNS[:3])


def weakest_first(claims: pd.DataFrame, record: pd.DataFrame) -> pd.DataFrame:
    """This run's claims and their repeats. Where verdicts are equal, this run comes first."""
    runs = claims.assign(is_repeat=False)
    if len(record):
        runs = pd.concat([runs, record.assign(is_repeat=True)])
    return runs.sort_values("verdict", key=lambda words: words.map(RANK), kind="stable")


def lowered(claims: pd.DataFrame, record: pd.DataFrame) -> pd.DataFrame:
    """Each claim at the weakest of its verdicts. If they flatly disagree it is inconclusive."""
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
            whole += [weakest["verdict"]] * is_whole
            said.append(
                f"{wording.verdict(weakest)} under seed {seed!s}{'' if is_whole else ', in part'}"
            )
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
