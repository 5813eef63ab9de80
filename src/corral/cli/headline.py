"""The command `corral headline`, which plays the README's studies and draws their figure."""

from pathlib import Path

import pandas as pd

from corral.core.progress import shown
from corral.report.plots.headline import headline_figure
from corral.report.plots.style import save
from corral.report.running import run_study
from corral.runs.planning import Plan, compile_ahead
from corral.study.loading import bundled_studies, load_study

COLUMNS = {
    "sqrt-base": "Over EXP3, a base of rate √T",
    "slow-base": "Over ε-greedy, of rate T²ᐟ³\non oblivious losses in long phases",
}
JOINED = {"uniform-restarts": "sqrt-base", "taper": "sqrt-base"}
NOT_DRAWN: dict[str, object] = {"vary": {}}


def main(out: Path, jobs: int | None) -> None:
    out.mkdir(parents=True, exist_ok=True)
    files = bundled_studies()
    studies = {name: load_study(files[name], NOT_DRAWN, warn=False) for name in (*COLUMNS, *JOINED)}
    # All in this process, since its later builds reuse most of its first.
    with shown("headline", len(studies)) as advance:
        for study in studies.values():
            list(compile_ahead(Plan(study)))
            advance(1)
    tables = {
        name: run_study(name, study, jobs, None, progress=True).tables
        for name, study in studies.items()
    }
    summary, checks = (
        pd.concat([own[kind].assign(study=name) for name, own in tables.items()], ignore_index=True)
        for kind in ("summary", "checks")
    )
    figure = headline_figure(summary, checks, list(COLUMNS.values()), JOINED, list(studies))
    print(f"Wrote {save(figure, out / 'headline')}, and the same as a PDF")
