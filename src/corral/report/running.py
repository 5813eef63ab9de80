"""From a loaded study to its `Results`, for the API and the command line."""

from pathlib import Path

from tqdm import tqdm

from corral.claims.judging import all_tables
from corral.report.results import Results
from corral.runs import store, workers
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
        from corral.report import study_files  # it imports Matplotlib, which takes a second

        study_files.prepare(out, study)
    plan, layout = Plan(study), "{l_bar}{bar}| {elapsed}<{remaining}"
    with tqdm(None, name, plan.cost, leave=False, disable=not progress, bar_format=layout) as bar:
        played = simulate(plan, store.default_folder(), jobs, in_subprocess, bar.update)
    tables = all_tables(name, study, played.rows)
    files = study_files.write(out, tables, study.title or name) if out else []
    main = {each: tables[each] for each in ("regret", "summary", "fits", "claims")}
    return Results(**main, tables=tables, simulated=played.simulated, files=files)
