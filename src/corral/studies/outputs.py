"""The tables that a study leaves in its folder."""

from pathlib import Path

import pandas as pd

from corral.analysis import tables
from corral.results import write_table
from corral.studies.judging import check_table, claim_table
from corral.studies.simulation import Row
from corral.studies.study import Study

RUN_COLUMNS = ["base_set", "learner", "instance", "horizon", "run", "regret"]
NO_FITS = pd.DataFrame(columns=tables.FIT_COLUMNS)


def study_tables(name: str, study: Study, rows: list[Row]) -> dict[str, pd.DataFrame]:
    """Every table, even if empty, in an order that does not depend on that of `rows`."""
    learners = pd.DataFrame(
        {"base_set": each.base_set, "learner": each.label}
        | {"kind": each.kind, "title": each.title, "variant_of": each.variant_of}
        for each in study.learners
    )
    place = {(each.base_set, each.label): i for i, each in enumerate(study.learners)}
    rows = sorted(
        rows, key=lambda row: (place[row["base_set"], row["learner"]], row["horizon"], row["run"])
    )
    regret, picking, trace = (_stage(rows, stage) for stage in ("measure", "pick", "trace"))
    summary = tables.summarise(regret).merge(learners)
    edges = {
        (horizon, instance.label): instance.edge
        for horizon in study.horizons
        for instance in study.environment.instances(horizon)
    }
    summary["edge"] = [
        edges[key] for key in zip(summary["horizon"], summary["instance"], strict=True)
    ]
    checks = check_table(name, study, regret)
    return {
        "regret": regret,
        "picking": picking,
        "summary": summary,
        "fits": tables.fit_all(regret).merge(learners) if len(study.horizons) >= 3 else NO_FITS,
        "checks": checks,
        "claims": claim_table(checks),
        "trace": _name_bases(study, trace.merge(learners)) if study.trace else trace,
    }


def write_tables(found: dict[str, pd.DataFrame], folder: Path) -> None:
    for name, table in found.items():
        write_table(table, folder / f"{name}.csv")


def _stage(rows: list[Row], stage: str) -> pd.DataFrame:
    table = pd.DataFrame(row for row in rows if row["stage"] == stage)
    further = [column for column in table if column not in {*RUN_COLUMNS, "stage"}]
    return table.reindex(columns=RUN_COLUMNS + further)


def _name_bases(study: Study, trace: pd.DataFrame) -> pd.DataFrame:
    names = pd.DataFrame(
        {"base_set": learner.base_set, "learner": learner.label, "base": place}
        | {"base_kind": f"alone:{base.kind}", "base_title": title}
        for learner in study.learners
        for place, base in enumerate(learner.bases)
        for _, title, named in study.named_bases(learner.base_set)
        if named is base
    )
    return trace.merge(names)
