"""The package away from the checkout: from a wheel, a zip and a git URL."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from corral.data.tables import read_table

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


def as_wheel(source):
    subprocess.run([*PIP, "wheel", *OFFLINE, "-w", source.parent, source], check=True)
    return next(source.parent.glob("*.whl"))


def as_zip(source):
    return shutil.make_archive(source.with_name("download"), "zip", source.parent, source.name)


def as_git_url(source):
    who = "-c", "user.name=corral", "-c", "user.email=", "-c", "commit.gpgsign=false"
    for command in ["init", "-q"], ["add", "."], [*who, "commit", "-qm", "All"]:
        subprocess.run(["git", *command], cwd=source, check=True)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("pack", [as_wheel, as_zip, as_git_url])
def test_a_bundled_study_runs_from_an_installation_that_cannot_be_written(tmp_path, pack):
    source, site, work = (tmp_path / name for name in ("source", "site packages", "my work"))
    for name in "src", "config":
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in "pyproject.toml", "README.md", "LICENSE":
        shutil.copy(ROOT / name, source)
    install = "install", *OFFLINE, "--no-compile", "--target", site, pack(source)
    subprocess.run([*PIP, *install], check=True)
    shutil.rmtree(source)
    (site / "corral" / "compiler" / "__pycache__").touch()  # even for root
    (tmp_path / "no home").touch()
    work.mkdir()

    nowhere = str(tmp_path / "no home" / "cache")
    environment = os.environ | {"PYTHONPATH": str(site), "XDG_CACHE_HOME": nowhere}
    environment |= {"CORRAL_STORE": "", "NUMBA_DISABLE_JIT": "0" if pack is as_wheel else "1"}

    def python(*arguments):
        return subprocess.check_output(
            [sys.executable, *arguments], cwd=work, env=environment, text=True
        )

    assert str(site) in python("-c", "import corral; print(corral.__file__)")
    assert "sqrt-base" in python("-m", "corral", "list")
    sizes = "--runs", "2", "--horizons", "64,128,256"
    python("-m", "corral", "run", "linear" if pack is as_zip else "theorem", *sizes, "--jobs", "1")
    (out,) = (work / "output").iterdir()
    assert len(read_table(out / "fits.csv")) >= 3
    assert (out / "regret.png").exists()


def test_the_tree_has_no_symbolic_links():
    folders = [each for each in ROOT.glob("[!.]*") if each.name not in ("output", "results")]
    paths = [path for each in folders for path in (each, *each.rglob("*"))]
    assert [path for path in paths if path.is_symlink()] == []
