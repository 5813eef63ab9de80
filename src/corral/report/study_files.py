"""The files that `corral run` writes for one study: its tables, their figures and LaTeX."""

import contextlib
import shutil
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path

import pandas as pd

from corral.analysis import TABLES
from corral.core import digests, sources
from corral.core.processes import store_folder
from corral.data.tables import write_table
from corral.report import folder, latex
from corral.study.schema import Study

FIGURES = [
    *("regret", "stability", "agreement", "sweep"),
    *("curves", "draws", "probabilities", "standings", "attack"),
]
LATEX = "regret.tex"
FIGURE_FILES = [f"{name}.{kind}" for name in FIGURES for kind in ("png", "pdf")]
FILES = [*(f"{name}.csv" for name in TABLES), *FIGURE_FILES, LATEX]
# A study that does not ask for these leaves their names to the user.
ON_REQUEST = {
    "checkpoints": ("curves.", "draws.", "probabilities."),
    "paired": ("comparisons.",),
    "bakeoff": ("scores.", "standings.", "wins."),
    "has_adversary": ("attack.", "attack_losses.", "attack_chances."),
}


def prepare(out: Path, study: Study) -> None:
    """Make the folder, unless the study's files would replace any of the user's."""
    spared: tuple[str, ...] = (LATEX, "left_out.")
    for key, prefixes in ON_REQUEST.items():
        if not getattr(study, key):
            spared += prefixes
    folder.prepare(out, [name for name in FILES if not name.startswith(spared)], study.inputs)


def write(out: Path, tables: Mapping[str, pd.DataFrame], title: str) -> list[Path]:
    """Replace an earlier run's files with the tables that have rows, and their figures."""
    written: list[Path] = []
    with folder.replacing(out, FILES, written) as staging:
        for name, table in tables.items():
            if len(table):
                write_table(table, staging / f"{name}.csv")
        if len(tables["summary"]):
            (staging / LATEX).write_text(latex.table(tables["summary"]), "utf-8")
        if not _copied_figures(out, title, staging):
            _draw(tables, title, staging)
            if receipt := _receipt(title, staging):
                with contextlib.suppress(OSError):  # a store that cannot be written only costs time
                    receipt.parent.mkdir(parents=True, exist_ok=True)
                    receipt.touch()
    return written


def _copied_figures(out: Path, title: str, staging: Path) -> bool:
    """Copy the figures in `out`, if they are just what the staged tables would draw."""
    names = [name for name in FIGURE_FILES if (out / name).is_file()]
    with contextlib.suppress(OSError):
        for name in names:
            shutil.copyfile(out / name, staging / name)
        if names and (receipt := _receipt(title, staging)) and receipt.exists():
            return True
    for name in names:
        (staging / name).unlink(missing_ok=True)
    return False


def _receipt(title: str, staging: Path) -> Path | None:
    """Name the empty file in the store which says that these tables gave these figures."""
    if not (code := sources.package_digest()):
        return None
    files = {file.name: digests.data_digest([file]) for file in sorted(staging.iterdir())}
    libraries = [metadata.version(name) for name in ("matplotlib", "seaborn")]
    return store_folder() / "drawn" / sources.name_of(title, files, code, libraries)


def _draw(tables: Mapping[str, pd.DataFrame], title: str, out: Path) -> None:
    # Matplotlib takes a second to import, which a call with nothing new to draw is spared.
    from corral.report.plots.agreement import agreement_figure
    from corral.report.plots.attack import attack_figure
    from corral.report.plots.bakeoff import bakeoff_figure
    from corral.report.plots.regret import regret_figure
    from corral.report.plots.rounds import choice_figures, curves_figure
    from corral.report.plots.stability import stability_figure
    from corral.report.plots.style import save
    from corral.report.plots.tradeoffs import swept_checks, tradeoff_figure

    summary, fits, stability = (
        tables[name].assign(study="") for name in ("summary", "fits", "stability")
    )
    titles = [title] if summary["base_set"].nunique() == 1 else []
    if len(tables["standings"]):
        figures = {"standings": bakeoff_figure(tables["standings"], tables["wins"])}
    else:
        figures = {"regret": regret_figure(summary, fits, titles=titles)}
    if len(stability):
        figures["stability"] = stability_figure(stability, [title])
    if tables["agreement"]["ratio"].notna().any():
        figures["agreement"] = agreement_figure(tables["agreement"].assign(study=""), 0.05)
    if len(swept_checks(tables["checks"], summary)):
        figures["sweep"] = tradeoff_figure(summary, tables["checks"].assign(study=""), [title])
    if len(tables["curves"]):
        figures["curves"] = curves_figure(tables["curves"].assign(study=""))
        if len(tables["draws"]):
            figures |= choice_figures(tables["draws"])
    if len(tables["attack_losses"]):
        figures["attack"] = attack_figure(tables["attack_losses"], tables["attack_chances"])
    for name, figure in figures.items():
        save(figure, out / name)
