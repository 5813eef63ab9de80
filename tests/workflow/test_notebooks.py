"""Each notebook draws its own figure in a fresh clone, with no simulation."""

import json
import os
import re
import shutil
import subprocess
import sys

import matplotlib
import matplotlib.image
import numpy as np
import pytest
from project import ROOT

from corral.data.tables import read_studies, read_table

NOTEBOOKS = sorted(ROOT.glob("notebooks/*.ipynb"))
each_notebook = pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lambda file: file.stem)


def code_cells(notebook):
    cells = json.loads(notebook.read_bytes())["cells"]
    return [cell for cell in cells if cell["cell_type"] == "code"]


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone")
    for name in "notebooks", "tables":
        shutil.copytree(ROOT / name, folder / name)
    (folder / "results").mkdir()
    shutil.copy(ROOT / "results" / "claims.csv", folder / "results")
    return folder


@pytest.fixture
def run_cells(clone, monkeypatch):
    """Starting a kernel takes longer than drawing, so these tests run the cells themselves."""

    def run(notebook):
        monkeypatch.chdir(clone / "notebooks")
        names = {}
        with matplotlib.rc_context():
            for cell in code_cells(notebook):
                exec("".join(cell["source"]), names)
        return names

    return run


@each_notebook
def test_it_is_stored_without_outputs_and_calls_seaborn_itself(notebook):
    cells = code_cells(notebook)
    assert not any(cell["outputs"] for cell in cells)
    code = "".join(line for cell in cells for line in cell["source"])
    assert re.search(r"\bsns\.(\w+plot|heatmap)\(", code)


@each_notebook
@pytest.mark.slow
def test_it_runs_with_its_default_parameters(notebook, clone, run_cells):
    run_cells(notebook)
    pixels = matplotlib.image.imread(clone / "output" / f"{notebook.stem}.png")
    assert 0.01 < np.mean(pixels[..., :3].min(axis=2) < 0.9) < 0.7


@pytest.mark.slow
def test_the_figure_of_verdicts_gives_each_claim_the_verdict_of_the_table(run_cells):
    figure, drawn = run_cells(ROOT / "notebooks" / "verdicts.ipynb")["fig"], {}
    for words in (words for axes in figure.axes for words in axes.texts):
        drawn.setdefault(words.get_gid(), []).append(words.get_text())
    claims = read_table(ROOT / "results" / "claims.csv")
    assert [words[:2] for words in drawn.values()] == claims[["claim", "verdict"]].values.tolist()


@pytest.mark.slow
def test_the_headline_can_be_restyled_and_run_by_papermill(clone):
    notebook = clone / "notebooks" / "restyled.ipynb"
    source = (ROOT / "notebooks" / "headline.ipynb").read_text("utf-8")
    notebook.write_text(
        source.replace("#0072B2", "#FF00FF").replace("Vu Sans", "Vu Serif"), "utf-8"
    )
    papermill = [sys.executable, "-m", "papermill", notebook.name, os.devnull]
    subprocess.run([*papermill, "-p", "figure", "restyled"], cwd=notebook.parent, check=True)
    pixels = matplotlib.image.imread(notebook.with_suffix(".png"))[..., :3]
    assert (pixels == [1, 0, 1]).all(axis=2).sum() > 1000
    assert b"DejaVuSerif" in notebook.with_suffix(".pdf").read_bytes()


def test_a_missing_table_names_the_command_that_builds_it(tmp_path):
    with pytest.raises(ValueError, match=r"snakemake --cores 8 results/gamma/fits\.csv "):
        read_studies(tmp_path, ["gamma"], "fits")
