"""The record of verdicts under other root seeds. A claim that they contradict is not reproduced."""

from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from corral.analysis.verdicts import CONSISTENT, INCONCLUSIVE, NOT_REPRODUCED
from corral.claims.judging import RANK
from corral.files.tables import read_table, with_empty_text
from corral.provenance.sources import name_of
from corral.report import wording
from corral.study.loading import reading
from corral.workflow.catalogue import Catalogue

OTHER_SEEDS = Path("results", "other_seeds.csv")
COLUMNS = [
    *("claim", "study", "seed", "verdict", "constant_dependent"),
    *("measured", "low", "high", "rule"),
]


def design_of(file: Path) -> str:
    """Name a study's keys, less its wording. Where its worst cases are kept is no part of that."""
    with reading(file) as (written, _):
        apart = "title", "figures", "worst_cases"
        keys = {key: value for key, value in written.items() if key not in apart}
        checks = {name: claim["checks"] for name, claim in written.get("claims", {}).items()}
    return f"design-{name_of(repr(keys | {'claims': checks}))[:12]}"


def current(catalogue: Catalogue, studies: Iterable[str]) -> pd.DataFrame:
    """The rows of some studies, but for those that were made before a study changed."""
    record = _read()
    designs = {study: design_of(catalogue.files[study]) for study in studies}
    return record[record["design"] == record["study"].map(designs)]


def counted(catalogue: Catalogue, studies: Iterable[str]) -> pd.DataFrame:
    """Repeats speak only of the published run, and not of one at another size or seed."""
    return current(catalogue, studies if catalogue.is_as_published else [])


def _read() -> pd.DataFrame:
    record = read_table(OTHER_SEEDS) if OTHER_SEEDS.is_file() else pd.DataFrame()
    return with_empty_text(record.reindex(columns=[*COLUMNS, "design"]))


def with_repeat(catalogue: Catalogue, claims: pd.DataFrame) -> pd.DataFrame:
    """The record, with these claims in place of any under the same seed or of an older study."""
    new = claims[COLUMNS].assign(design=claims["study"].map(catalogue.files).map(design_of))
    old, still = _read(), current(catalogue, catalogue.studies)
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
