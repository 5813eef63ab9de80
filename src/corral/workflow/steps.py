"""The body of each rule:  python -m corral.workflow.steps STEP ARGUMENT…

Each step imports what it needs, since a simulation job should not wait for pandas.
"""

import json
import os
import sys
from pathlib import Path

from corral.environments import storage
from corral.core.errors import UserError
from corral.spec.study import Study
from corral.workflow import logs
from corral.workflow.settings import Settings


def _load(settings: str, name: str) -> Study:
    parsed = Settings.model_validate_json(settings)
    if not parsed.presets[parsed.preset].compiled:
        os.environ["NUMBA_DISABLE_JIT"] = "1"
    return parsed.load(parsed.study_files()[name])


def environments(settings: str, name: str, folder: str) -> None:
    study = _load(settings, name)
    Path(folder).mkdir(parents=True, exist_ok=True)
    for horizon in study.horizons:
        storage.save(study.environment.instances(horizon), Path(folder, f"{horizon}.pickle.gz"))


def simulate(settings: str, name: str, folder: str, learners: str, output: str) -> None:
    from corral.studies import running

    study = _load(settings, name)
    instances = {T: storage.load(Path(folder, f"{T}.pickle.gz")) for T in study.horizons}
    names = [[learner.base_set, learner.label] for learner in study.learners]
    rows = running.simulate(
        running.Runner(study, instances), map(names.index, json.loads(learners))
    )
    Path(output).write_text(json.dumps(rows))


def tables(settings: str, name: str, results: str, *batches: str) -> None:
    from corral.claims.study_tables import study_tables, write_tables

    study = _load(settings, name)
    rows = [row for batch in batches for row in json.loads(Path(batch).read_bytes())]
    write_tables(study_tables(name, study, rows), Path(results, name))


def claims(order: str, output: str, *check_files: str) -> None:
    import pandas as pd

    from corral.files.tables import read_table, write_table
    from corral.claims.judging import CLAIM_COLUMNS, claim_table

    checks = [table for file in check_files if len(table := read_table(Path(file)))]
    merged = (
        claim_table(pd.concat(checks, ignore_index=True))
        if checks
        else pd.DataFrame(columns=CLAIM_COLUMNS)
    )
    places = {name: place for place, name in enumerate(json.loads(order))}
    in_order = merged.sort_values("claim", key=lambda names: names.map(places), kind="stable")
    write_table(in_order, Path(output))


def figure(notebook: str, parameters: str, executed: str) -> None:
    from corral.workflow.notebooks import execute

    execute(Path(notebook), Path(executed), json.loads(parameters))


def pages(results: str) -> None:
    from corral.report.pages import refresh

    for page in Path("README.md"), *Path("docs").glob("*.md"):
        refresh(page, Path(results))


def report(settings: str, output: str) -> None:
    from corral.workflow.plan import Plan
    from corral.report.html import write

    write(Plan(json.loads(settings)), Path(output))


STEPS = [environments, simulate, tables, claims, figure, pages, report]


def main(step: str, *arguments: str) -> None:
    try:
        {each.__name__: each for each in STEPS}[step](*arguments)  # type: ignore[operator]
    except UserError as error:
        raise SystemExit(str(error)) from None
    print(logs.cost())


if __name__ == "__main__":
    main(*sys.argv[1:])
