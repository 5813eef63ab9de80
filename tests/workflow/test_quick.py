"""The project itself under the quick preset: every study, every figure and the article."""

import subprocess
import sys

import pytest
import yaml
from project import ROOT

from corral.files.tables import read_table
from corral.workflow import steps
from corral.workflow.project import Project


def play_ahead(project):
    """Here, since starting a process for each job takes longer than these runs do."""
    for study in project.studies:
        plan, runs = project.plan_file(study), project.runs(study)
        runs[0].parent.mkdir()
        for file in runs:
            steps.simulate(plan, file.stem, project.results / ".store", file)
        steps.tables(plan, runs)


@pytest.mark.slow
@pytest.mark.xdist_group("workflow")  # so that it starts early
def test_the_quick_preset_judges_the_claims_draws_every_figure_and_sets_the_article(
    interpreted, monkeypatch, tmp_path
):
    monkeypatch.chdir(ROOT)
    config = {"preset": "quick", "folder": str(tmp_path)}
    project = Project(yaml.safe_load((ROOT / "config" / "config.yaml").read_text()) | config)
    play_ahead(project)
    flags = "--cores", "1", "--quiet", "rules", "--config", *map("=".join, config.items())
    subprocess.run([sys.executable, "-m", "snakemake", *flags], check=True)

    found, published = (read_table(each / "results" / "claims.csv") for each in (tmp_path, ROOT))
    at_any_horizon = published[published["source"] != "published table"]
    assert list(found["claim"]) == list(at_any_horizon["claim"])
    assert {file.stem for file in tmp_path.glob("figures/*.png")} == set(project.figures)
    assert (tmp_path / "results" / "article.pdf").read_bytes().startswith(b"%PDF")
