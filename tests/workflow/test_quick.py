"""The project itself under the quick preset: every study, every figure and the article.

A job's imports take longer than its work at these sizes. So the many small jobs are done ahead, and
Snakemake takes up what they leave. test_workflow.py runs each of those rules through Snakemake.
"""

import multiprocessing
import shutil
import subprocess
import sys

import pytest
import yaml
from project import ROOT

from corral.files.tables import read_table
from corral.workflow import steps
from corral.workflow.project import Project

PRELOADED = [
    "corral.workflow.steps",
    "corral.report.plots.regret",
    "matplotlib.backends.backend_agg",
    "matplotlib.backends.backend_pdf",
    "IPython",
]


def play_ahead(project):
    for study in project.studies:
        plan, runs = project.plan_file(study), project.runs(study)
        runs[0].parent.mkdir()
        for file in runs:
            steps.simulate(plan, file.stem, project.results / ".store", file)
        steps.tables(plan, runs)


def draw_ahead(project):
    """Each notebook has a new process, so that none can lean on what another has left."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(PRELOADED)
    for name in "notebooks", "copies":
        (project.results / name).mkdir()
    project.settings_file()
    with context.Pool(1, maxtasksperchild=1) as pool:
        for file in project.pictures():
            executed = project.results / "notebooks" / f"{file.stem}.ipynb"
            parameters = project.notebook_parameters(file.stem)
            pool.apply(steps.figure, (project.notebook(file.stem), parameters, executed))
            shutil.copy(file, *project.copies([file]))


@pytest.mark.slow
@pytest.mark.xdist_group("workflow")  # so that it starts early
def test_the_quick_preset_judges_the_claims_draws_every_figure_and_sets_the_article(
    interpreted, monkeypatch, tmp_path
):
    monkeypatch.chdir(ROOT)
    config = {"preset": "quick", "folder": str(tmp_path)}
    project = Project(yaml.safe_load((ROOT / "config" / "config.yaml").read_text()) | config)
    play_ahead(project)
    draw_ahead(project)
    flags = "--cores", "1", "--quiet", "rules", "--config", *map("=".join, config.items())
    subprocess.run([sys.executable, "-m", "snakemake", *flags], check=True)

    found, published = (read_table(each / "results" / "claims.csv") for each in (tmp_path, ROOT))
    at_any_horizon = published[published["source"] != "published table"]
    assert list(found["claim"]) == list(at_any_horizon["claim"])
    assert {file.stem for file in tmp_path.glob("figures/*.png")} == set(project.figures)
    assert (tmp_path / "results" / "article.pdf").read_bytes().startswith(b"%PDF")
