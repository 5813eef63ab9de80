"""The package as a wheel, away from the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from corral.files.tables import read_table

ROOT = Path(__file__).parents[1]


def test_a_wheel_runs_a_bundled_study_from_a_folder_that_it_cannot_write(tmp_path):
    source, site, work = (tmp_path / name for name in ("source", "site packages", "my work"))
    leftovers = shutil.ignore_patterns("__pycache__", "*.egg-info")
    for name in "src", "config":
        shutil.copytree(ROOT / name, source / name, symlinks=True, ignore=leftovers)
    for name in "pyproject.toml", "README.md":
        shutil.copy(ROOT / name, source)
    build = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "--no-build-isolation"]
    subprocess.run([*build, "-w", tmp_path, source], check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    shutil.rmtree(source)
    (site / "corral" / "engine" / "__pycache__").touch()  # unwritable, even for root
    (tmp_path / "no home").touch()
    work.mkdir()

    nowhere = str(tmp_path / "no home" / "cache")
    environment = os.environ | {"PYTHONPATH": str(site), "XDG_CACHE_HOME": nowhere}

    def python(*arguments):
        return subprocess.check_output(
            [sys.executable, *arguments], cwd=work, env=environment, text=True
        )

    assert str(site) in python("-c", "import corral; print(corral.__file__)")
    assert "sqrt-base" in python("-m", "corral", "list")
    python("-m", "corral", "run", "theorem", "--jobs", "1")
    assert len(read_table(work / "output" / "theorem" / "fits.csv")) == 3
    assert (work / "output" / "theorem" / "regret.png").exists()
