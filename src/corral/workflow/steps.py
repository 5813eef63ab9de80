"""The body of each rule. A step's parameters are the flags of  python -m corral.workflow STEP.

Each step imports what it needs, since a simulation job should not wait for pandas.
"""

import contextlib
import filecmp
import json
import os
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from corral.core.errors import UserError
from corral.core.locks import locked
from corral.runs.planning import Plan
from corral.workflow.catalogue import OTHER_SEEDS, Catalogue
from corral.workflow.plans import StudyPlan

if TYPE_CHECKING:
    import pandas as pd

REPLANNED = "was planned again while this job waited; run Snakemake again"


def compile(plans: list[Path], out: Path) -> None:
    from corral.runs.builds import compile_ahead

    lines = [
        f"{plan.name} {tag:x}\n"
        for plan in map(StudyPlan.read, plans)
        for tag in dict.fromkeys(compile_ahead(Plan(plan.study())))
    ]
    out.write_text("".join(lines), "utf-8")


def simulate(plan: Path, part: str, store: Path, out: Path) -> None:
    from corral.runs import running
    from corral.runs.store import Store

    planned = StudyPlan.read(plan)
    if part not in planned.parts:
        raise UserError(f"{planned.file}: {REPLANNED}")
    if not planned.preset.compiled:
        os.environ["NUMBA_DISABLE_JIT"] = "1"
    work = Plan(study := planned.study())
    rows, played = [], 0
    for cell in work.cells:
        learner = study.learners[cell.learner]
        if (learner.base_set, learner.label, cell.horizon) in planned.parts[part].cells:
            # Where another study needs the same runs, one job plays them and the other waits.
            shelf = Store(store).place(learner, study.seed, cell.horizon)
            with locked(shelf) if shelf else contextlib.nullcontext():
                outcome = running.simulate(work, [cell], store)
            rows += outcome.rows
            played += outcome.simulated
    out.write_text(json.dumps(rows), "utf-8")
    print(f"Simulated {played:,} new runs.")


def tables(plan: Path, runs: list[Path]) -> None:
    from corral.files.tables import write_table
    from corral.tables.study_tables import study_tables

    planned = StudyPlan.read(plan)
    if {file.stem for file in runs} != planned.parts.keys():
        raise UserError(f"{planned.file}: {REPLANNED}")
    rows = [row for file in runs for row in json.loads(file.read_bytes())]
    for kind, table in study_tables(planned.name, planned.study(), rows).items():
        write_table(table, plan.with_name(f"{kind}.csv"))
    for superseded in set(runs[0].parent.glob("*.json")) - set(runs):
        superseded.unlink()  # the store still has its runs


def claims(settings: Path, checks: list[Path], out: Path, source: str = "") -> None:
    from corral.files.tables import read_table, write_table
    from corral.workflow import verdicts

    chosen = Catalogue(json.loads(settings.read_bytes()))
    table = _claims(chosen, checks)
    if source:
        table = table[table["source"] == source]
    elif chosen.settings.studies is not None and out.is_file():
        table = verdicts.over(read_table(out), table, chosen.studies)
    write_table(verdicts.in_order(table, chosen.settings.claim_order), out)


def _claims(chosen: Catalogue, checks: list[Path]) -> "pd.DataFrame":
    from corral.workflow import other_seeds, verdicts

    table = other_seeds.lowered(verdicts.judged(checks), other_seeds.counted(chosen))
    return verdicts.in_order(table, chosen.settings.claim_order)


def repeat(settings: Path, checks: list[Path], out: Path) -> None:
    from corral.files.tables import write_table
    from corral.workflow import other_seeds

    chosen = Catalogue(json.loads(settings.read_bytes()))
    if not (chosen.settings.seed and chosen.is_at_full_size and checks):
        raise UserError("a repeat needs a seed other than 0, full sizes, and a study with claims")
    write_table(other_seeds.with_repeat(chosen, checks), OTHER_SEEDS)
    out.write_text(f"{OTHER_SEEDS}\n", "utf-8")


def figure(notebook: Path, parameters: str, out: Path) -> None:
    from corral.workflow.notebooks import execute

    execute(notebook, out, json.loads(parameters))


def article(source: Path, settings: Path, claims: Path, figures: list[Path], out: Path) -> None:
    from corral.files.tables import read_table
    from corral.report.article import facts, write
    from corral.workflow import other_seeds, verdicts

    chosen = Catalogue(json.loads(settings.read_bytes()))
    own = verdicts.judged([chosen.results / study / "checks.csv" for study in chosen.studies])
    runs = other_seeds.weakest_first(own, other_seeds.counted(chosen))
    found = facts(read_table(claims), runs, chosen.results, chosen.studies)
    write(source, found | {"tiny": not chosen.preset.compiled}, figures, out)


def publish(tracked: list[Path], copies: list[Path], pages: list[Path], out: Path) -> None:
    from corral.workflow.pages import refresh

    for file, copy in zip(tracked, copies, strict=True):
        if not filecmp.cmp(file, copy, shallow=False):
            shutil.copyfile(copy, file)
    for page in pages:
        refresh(page, out.parent)
    out.write_text("".join(f"{file}\n" for file in (*tracked, *pages)), "utf-8")


def report(settings: Path, checks: list[Path], figures: list[Path], out: Path) -> None:
    from corral.report import html

    chosen = Catalogue(json.loads(settings.read_bytes()))
    plans = (StudyPlan.read(chosen.results / name / "plan.json") for name in chosen.studies)
    studies = {plan.name: plan.study() for plan in plans}
    shared_first = sorted(figures, key=lambda file: file.stem not in chosen.settings.figures)
    captions = {file: chosen.figures[file.stem].caption for file in shared_first}
    order = chosen.settings.topics, chosen.settings.opening_figure
    preset = chosen.settings.preset, not chosen.preset.compiled
    judged = _claims(chosen, checks)
    html.write(html.Contents(chosen.results, judged, studies, captions, *order, *preset), out)


def costs(settings: Path, snakemake: float, out: Path) -> None:
    from corral.files.tables import write_table
    from corral.workflow.costs import cost_table

    write_table(cost_table(Catalogue(json.loads(settings.read_bytes())), snakemake, out), out)


STEPS: list[Callable[..., None]] = [
    compile,
    simulate,
    tables,
    claims,
    repeat,
    figure,
    article,
    publish,
    report,
    costs,
]
