"""The folder of one study's results. It holds the files of one run, whole."""

import contextlib
import hashlib
import logging
import shutil
import tempfile
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path

import pandas as pd

from corral.core.errors import UserError
from corral.core.locks import locked
from corral.files.tables import write_table
from corral.output.migration import unlisted_results
from corral.provenance import sources
from corral.report import latex
from corral.study.schema import Study
from corral.tables import TABLES

FIGURES = [
    *("regret", "stability", "agreement", "sweep"),
    *("curves", "draws", "probabilities", "standings", "attack"),
]
LATEX = "regret.tex"
# Files leave in this order and arrive in the reverse, so a folder with regret.csv has the rest.
FILES = [
    *(f"{name}.csv" for name in TABLES),
    *(f"{name}.{kind}" for name in FIGURES for kind in ("png", "pdf")),
    LATEX,
]
# A study that does not ask for these leaves their names to the user.
ON_REQUEST = {
    "checkpoints": ("curves.", "draws.", "probabilities."),
    "paired": ("comparisons.",),
    "bakeoff": ("scores.", "standings.", "wins."),
    "has_adversary": ("attack.", "attack_losses.", "attack_chances."),
}
# The files that the last run wrote, and the seal of its figures. All other files are the user's.
LISTING = ".corral-files"


def prepare(folder: Path, study: Study) -> None:
    """Make the folder. Refuse it if results would replace anything but earlier results."""
    folder.mkdir(parents=True, exist_ok=True)
    unasked = (each for key in ON_REQUEST if not getattr(study, key) for each in ON_REQUEST[key])
    spared = (LATEX, "left_out.", *unasked)
    files = [folder / name for name in FILES if not name.startswith(spared)]
    for file in filter(Path.exists, files):
        if any(map(file.samefile, study.inputs)):
            raise UserError(f"{file}: is an input of the study; choose another folder for results")
    tempfile.TemporaryFile(dir=folder).close()  # a read-only folder fails before the runs
    with locked(folder):
        if not (folder / LISTING).exists() and (earlier := unlisted_results(folder)):
            (folder / LISTING).write_text("\n".join(earlier), "utf-8")
        ours = _listed(folder)
        if theirs := [file for file in files if file.name not in ours and file.exists()]:
            problem = "was not written by corral, and its results would replace it"
            raise UserError(f"{theirs[0]}: {problem}; move it, or choose another folder")


def write(folder: Path, tables: Mapping[str, pd.DataFrame], title: str) -> list[str]:
    """Replace an earlier run's files with the tables that have rows, and their figures."""
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=folder) as staging:
        for name, table in tables.items():
            if len(table):
                write_table(table, Path(staging, f"{name}.csv"))
        if len(tables["summary"]):
            Path(staging, LATEX).write_text(latex.table(tables["summary"]), "utf-8")
        if not _reuse_figures(folder, Path(staging), title):
            _draw(tables, title, Path(staging))
        written = [name for name in FILES if Path(staging, name).exists()]
        with locked(folder):
            for name in _listed(folder):
                (folder / name).unlink(missing_ok=True)
            for name in [name for name in written if (folder / name).exists()]:
                logging.getLogger("corral").warning("%s is your own, and is kept.", folder / name)
                written.remove(name)
            listed = [*written, _seal(Path(staging), title)]
            Path(staging, LISTING).write_text("\n".join(listed), "utf-8")
            for name in LISTING, *reversed(written):
                Path(staging, name).rename(folder / name)
    return written


def _listed(folder: Path) -> list[str]:
    listing = folder / LISTING
    names = listing.read_text("utf-8").split() if listing.exists() else []
    return [name for name in FILES if name in names]


def _seal(staging: Path, title: str) -> str:
    """A name for a run's files, figures included, and for all else that those are drawn from."""
    files = filter(Path.exists, map(staging.joinpath, FILES))
    contents = [(file.name, hashlib.sha256(file.read_bytes()).hexdigest()) for file in files]
    return sources.name_of(contents, title, sources.package_digest(), version("matplotlib"))


def _reuse_figures(folder: Path, staging: Path, title: str) -> bool:
    """Copy the earlier figures if they are untouched, and were drawn from these same tables."""
    names = [name for name in _listed(folder) if name.endswith((".png", ".pdf"))]
    with contextlib.suppress(OSError):
        for name in names:
            shutil.copyfile(folder / name, staging / name)
        if _seal(staging, title) in (folder / LISTING).read_text("utf-8").split():
            return True
    for name in names:
        (staging / name).unlink(missing_ok=True)
    return False


def _draw(tables: Mapping[str, pd.DataFrame], title: str, out: Path) -> None:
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
        figures |= choice_figures(tables["draws"]) if len(tables["draws"]) else {}
    if len(tables["attack_losses"]):
        figures["attack"] = attack_figure(tables["attack_losses"], tables["attack_chances"])
    for name, figure in figures.items():
        save(figure, out / name)
