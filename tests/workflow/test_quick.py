"""The project itself under the quick preset, through Snakemake and papermill themselves."""

import json
import subprocess
import sys

import pytest
import yaml
from project import ROOT

from common.catalogue import Catalogue
from corral.data.tables import read_table
from corral.report.running import run_study

CONFIG = yaml.safe_load((ROOT / "config" / "config.yaml").read_text())


@pytest.mark.slow
@pytest.mark.xdist_group("quick")
def test_the_quick_preset_judges_the_claims_draws_every_figure_and_sets_the_article(
    interpreted, tmp_path
):
    config = "--config", "preset=quick", f"folder={tmp_path}"
    flags = "--cores", "2", "--nolock", "--quiet", "rules", *config
    subprocess.run([sys.executable, "-m", "snakemake", *flags], cwd=ROOT, check=True)

    found, published = (read_table(each / "results" / "claims.csv") for each in (tmp_path, ROOT))
    at_any_horizon = published[published["source"] != "published table"]
    assert list(found["claim"]) == list(at_any_horizon["claim"])
    gallery = (ROOT / "figures" / "README.md").read_text()
    figures = list(tmp_path.glob("figures/*.png"))
    assert len(figures) == gallery.count("\n![")
    for figure in figures:
        assert f"]({figure.name})" in gallery
        executed = tmp_path / "results" / "notebooks" / f"{figure.stem}.ipynb"
        assert "papermill" in json.loads(executed.read_bytes())["metadata"]
    assert (tmp_path / "results" / "article.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.slow
@pytest.mark.parametrize("name", CONFIG["on_request"])
def test_a_study_on_request_plays_at_the_quick_sizes(name, interpreted, monkeypatch):
    monkeypatch.chdir(ROOT)
    quick = yaml.safe_load((ROOT / "config" / "quick.yaml").read_text())
    study = Catalogue(quick | {"preset": "quick"}).checked_study(name)
    summary = run_study(name, study, 1, None, progress=False).summary
    assert set(summary["learner"]) == {learner.label for learner in study.learners}
    assert summary["mean"].notna().all()
