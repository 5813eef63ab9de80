"""Opt in by setting CORRAL_TEST_CONDA to the folder of a conda installation. It takes minutes."""

import json
import os
import shutil

import pytest
from project import ROOT, Project

CONDA = os.environ.get("CORRAL_TEST_CONDA")
WITH_BASE_ACTIVE = ["bash", "-c", 'source "$0/bin/activate" base && exec "$@"', CONDA]
NOTES_ITS_PYTHON = "import sys\nopen('python.txt', 'a').write(sys.prefix + '\\n')\n"


@pytest.mark.skipif(not CONDA, reason="set CORRAL_TEST_CONDA")
def test_jobs_and_notebooks_run_in_the_conda_environment_while_base_is_active(tmp_path):
    project = Project(tmp_path)
    for name in "pyproject.toml", "requirements.txt", "LICENSE":
        shutil.copy(ROOT / name, tmp_path)
    for script in tmp_path.glob("workflow/scripts/*.py"):
        script.write_text(script.read_text() + NOTES_ITS_PYTHON)
    book = json.loads((notebook := tmp_path / "notebooks" / "regret.ipynb").read_bytes())
    last = [cell for cell in book["cells"] if cell["cell_type"] == "code"][-1]
    last["source"] = [NOTES_ITS_PYTHON, *last["source"]]
    notebook.write_text(json.dumps(book))

    project.snakemake("figures/small.png", "--sdm", "conda", prefix=WITH_BASE_ACTIVE)
    pythons = (tmp_path / "python.txt").read_text().splitlines()
    assert len(pythons) == 6  # environments, two of runs, fits, figures and its kernel
    assert all(each.startswith(str(tmp_path / ".snakemake" / "conda")) for each in pythons)
