"""The table of what the workflow costs, from the logs of its jobs."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pandas as pd

from common.logs import Cost
from common.project import Project

COUNTS = ["jobs", "longest_job_seconds", "peak_megabytes", "runs_played"]
COLUMNS = ["study", "cpu_seconds", *COUNTS, "default_seconds"]
OVERHEAD = "(snakemake)"


def measured(project: Project, own_seconds: float, jobs_seconds: float) -> pd.DataFrame:
    """Tabulate the cost of each study, and then of the work that no study owns.

    The names of that work are in brackets. Jobs that only copy files log no cost, and count as
    Snakemake's own work.
    """
    logs, rows = project.results / "logs", []
    for study in project.studies:
        jobs = ["environments", *(f"runs/{file.stem}" for file in project.runs(study)), "fits"]
        played = [] if project.record(study)["restored"] else jobs
        rows.append(_row(study, (logs / study / f"{job}.log" for job in played)))
    shared = {
        "(compiling)": [f"builds/{group}" for group in project.settings.compile_together],
        "(figures)": [f"figures/{figure}" for figure in project.drawn],
        "(verdicts and report)": ["verdicts", "article", "publish", "report"],
    }
    rows += [_row(name, (logs / f"{job}.log" for job in jobs)) for name, jobs in shared.items()]
    unlogged = max(0, jobs_seconds - sum(row["cpu_seconds"] for row in rows))
    rows.append({"study": OVERHEAD, "cpu_seconds": round(own_seconds + unlogged, 1)})
    return pd.DataFrame(rows).set_index("study")


def updated(earlier: pd.DataFrame, found: pd.DataFrame, play: str | None) -> pd.DataFrame:
    """Update the table of costs with what a whole run from a cold start has `found`.

    Any other run, whose `play` is None, only adds the rows that the table lacks.
    """
    table = earlier.reindex(columns=COLUMNS).set_index("study")
    table = found.combine_first(table) if play == "all" else table.combine_first(found)
    if play in ("all", "default"):
        table = table.loc[found.index]
    if play == "default":
        table["default_seconds"] = found["cpu_seconds"]
    table = table.reset_index().sort_values("study", key=lambda names: names.str.replace("(", "~"))
    whole_numbers = dict.fromkeys(["jobs", "peak_megabytes", "runs_played"], "Int64")
    return table.reindex(columns=COLUMNS).fillna({"default_seconds": 0}).astype(whole_numbers)


def _row(name: str, logs: Iterable[Path]) -> dict[str, Any]:
    costs = {log: cost for log in logs if (cost := Cost.in_log(log))}
    said = "".join(log.read_text("utf-8", "replace") for log in costs)
    played = re.findall(r"^Simulated ([\d,]+) new runs", said, re.MULTILINE)
    return {
        "study": name,
        "cpu_seconds": round(sum(cost.seconds for cost in costs.values()), 1),
        "jobs": len(costs),
        "longest_job_seconds": max((cost.seconds for cost in costs.values()), default=0),
        "peak_megabytes": max((cost.megabytes for cost in costs.values()), default=0),
        "runs_played": sum(int(count.replace(",", "")) for count in played),
    }
