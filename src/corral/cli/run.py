"""corral run"""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

import pandas as pd
from tqdm import tqdm

from corral.files import text
from corral.files.tables import write_table
from corral.spec.loading import find_study, load_study
from corral.claims.study_tables import study_tables
from corral.runs.running import Runner, simulate


def main(study: str, out: Path | None, jobs: int | None, seed: int | None) -> None:
    file = find_study(study)
    loaded = load_study(file, **({} if seed is None else {"seed": seed}))
    out = out or Path("output", file.stem)
    out.mkdir(parents=True, exist_ok=True)
    instances = {horizon: loaded.environment.instances(horizon) for horizon in loaded.horizons}
    learners = range(len(loaded.learners))
    runner = Runner(loaded, instances)
    total = sum(map(runner.rounds, learners))
    # The work of a leaping run is only guessed, so it is not shown as rounds.
    shape = "{l_bar}{bar}| {elapsed}<{remaining}" if loaded.simulator.kind == "leap" else None
    with tqdm(
        total=total, unit=" rounds", unit_scale=True, desc=file.stem, leave=False, bar_format=shape
    ) as bar:
        rows = simulate(runner, learners, jobs or _cores(), bar.update)

    tables = study_tables(file.stem, loaded, rows)
    written = []
    for name, table in tables.items():
        target = out / f"{name}.csv"
        if len(table) or target.exists():  # an earlier run's table must not pass for this one's
            write_table(table, target)
            written.append(target.name)
    print(text.study_outcome(tables))
    written += _draw(tables, loaded.title or file.stem, out)
    print(f"\nWrote {', '.join(written)} to {out}")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _draw(tables: Mapping[str, pd.DataFrame], title: str, out: Path) -> list[str]:
    from corral.report.plots.regret import regret_figure
    from corral.report.plots.stability import stability_figure
    from corral.report.plots.style import save
    from corral.report.plots.agreement import agreement_figure
    from corral.report.plots.tradeoffs import swept_checks, tradeoff_figure

    summary, fits, stability = (
        tables[name].assign(study="") for name in ("summary", "fits", "stability")
    )
    titles = [title] if summary["base_set"].nunique() == 1 else []
    figures = {"regret": regret_figure(summary, fits, titles=titles)}
    if len(stability):
        figures["stability"] = stability_figure(stability, [title])
    if tables["agreement"]["ratio"].notna().any():
        figures["agreement"] = agreement_figure(tables["agreement"].assign(study=""), 0.05)
    if len(swept_checks(tables["checks"])):
        figures["sweep"] = tradeoff_figure(summary, tables["checks"].assign(study=""), [title])
    return [save(figure, out / name).name for name, figure in figures.items()]
