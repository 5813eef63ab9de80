"""From a loaded study to its `Results`, for the API and the command line."""

from pathlib import Path

from corral.claims.judging import all_tables
from corral.core.processes import store_folder
from corral.core.progress import doing, shown
from corral.report import study_files
from corral.report.results import Results
from corral.runs import workers
from corral.runs.driver import simulate
from corral.runs.planning import Plan
from corral.study.schema import Study


def run_study(
    name: str,
    study: Study,
    jobs: int | None,
    out: Path | None,
    progress: bool,
    in_subprocess: bool = False,
) -> Results:
    """Play the study, judge its claims, and write its files if there is a folder `out`."""
    jobs = workers.count_of(jobs)
    if out:
        study_files.prepare(out, study)
    plan = Plan(study)
    with shown(name, plan.cost, progress) as advance:
        played = simulate(plan, store_folder(), jobs, in_subprocess, advance)
        with doing("making tables"):
            tables = all_tables(name, study, played.rows)
        with doing("drawing figures"):
            files = study_files.write(out, tables, study.title or name) if out else []
    main = {each: tables[each] for each in ("regret", "summary", "fits", "claims")}
    return Results(**main, tables=tables, simulated=played.simulated, files=files)
