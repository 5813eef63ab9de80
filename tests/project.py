"""A copy of the project that has one small study, in which to run the workflow."""

import copy
import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).parents[1]
HOSTILE = "<script>alert(1)</script> $(touch pwned) {x} 'q'"
ARMS = "{kind: bernoulli, losses: [0.2, 0.8]}"
STUDY = f"""
title: "{HOSTILE}"
runs: 3
horizons: [64, 128, 256]
environment: {ARMS}
base_sets:
  band:
    - {{kind: exp3, label: "{HOSTILE}"}}
    - {{kind: ucb}}
masters:
  corral: {{kind: corral, eta: 0.1}}
claims:
  sublinear: {{statement: It learns, checks: [{{kind: at_most, learner: corral, predicted: 3/2}}]}}
  zealous:
    statement: "{HOSTILE}"
    source: talk
    slide: "{HOSTILE}"
    checks: [{{kind: at_most, learner: corral, predicted: 2, control: "alone:ucb"}}]
figures:
  small: {{notebook: regret, caption: "{HOSTILE}", parameters: {{titles: ["{HOSTILE}"]}}}}
"""
# As `python -m snakemake`, which spends a third of its start collecting garbage.
SNAKEMAKE = """
from corral.core.processes import collect_rarely
collect_rarely()
from snakemake.cli import main
main()
"""
FILES = {
    "README.md": "<!-- begin claims -->\nold\n<!-- end -->\n",
    "config/config.yaml": "always_played: [small]\npresets: {default: {}}\n",
    "config/figures.yaml": "figures: {}",
    "config/quick.yaml": "{}",
    "config/jobs.yaml": "jobs_of: {small: 2}",
    "config/report.yaml": (
        "opening_figure: small\ntopics: [{title: First, figure: small, claims: [zealous]}]"
    ),
    "config/studies/small.yaml": STUDY,
    "config/studies/data.csv": "x,y\n1,a\n2,a\n3,b\n",
    "config/studies/mine.py": (
        "class Mine:\n    def propose(self, context): return 0\n"
        "    def update(self, feedback): pass\n"
    ),
}


def rules_in(output):
    """The rules that a call of Snakemake ran, or would run."""
    return set(re.findall(r"^(\w+) +\d+$", output, re.MULTILINE)) - {"all", "total"}


class Project:
    def __init__(self, folder, compiles=False):
        self.folder, self.compiles = folder, compiles
        self.study = folder / "config" / "studies" / "small.yaml"
        self.study.parent.mkdir(parents=True)
        for name in "src", "workflow", "profiles", "notebooks":
            shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("*.nb?"))
        shutil.copy(ROOT / "Snakefile", folder)
        for name, content in FILES.items():
            (folder / name).write_text(content)

    def edit(self, name, old, new):
        file = self.folder / name
        before = file.read_text()
        assert old in before
        file.write_text(before.replace(old, new, 1))

    def use_data(self, path="data.csv"):
        """Not by default, since reading a table adds a second to every process."""
        self.edit(self.study, ARMS, f"{{kind: csv, path: {path}, label: y}}")

    def copy_to(self, folder, redate_source=False):
        """As a cluster's results come home: with new dates, and without Snakemake's records."""
        twin = copy.copy(self)
        twin.folder, twin.study = folder, folder / self.study.relative_to(self.folder)
        shutil.copytree(self.folder, folder, ignore=shutil.ignore_patterns(".snakemake"))
        later = time.time()
        for file in folder.rglob("*"):
            # A source with new dates has its bytecode made anew, which takes a second.
            if redate_source or not file.is_relative_to(folder / "src"):
                # Snakemake takes a script for new unless its outputs are strictly later.
                date = later - 1 if file.is_relative_to(folder / "workflow") else later
                os.utime(file, (date, date))
        return twin

    def clone_to(self, folder):
        """As git would: with the tracked files alone."""
        twin = self.copy_to(folder)
        shutil.rmtree(folder / "results")
        (folder / "results").mkdir()
        for name in "claims.csv", "costs.csv":
            shutil.copy(self.folder / "results" / name, folder / "results")
        return twin

    def tracked(self):
        """The contents of each file that git would track."""
        patterns = "*.md", "config/**/*.yaml", "tables/*/*", "figures/*.png", "results/c*.csv"
        files = (file for pattern in patterns for file in self.folder.glob(pattern))
        return {str(file.relative_to(self.folder)): file.read_bytes() for file in files}

    def add_study(self, name, keys):
        self.study.with_name(f"{name}.yaml").write_text(json.dumps(keys))

    def start(self, *flags, prefix=(), python=sys.executable):
        return subprocess.Popen(
            [*prefix, python, "-c", SNAKEMAKE, "--cores", "1", *flags],
            cwd=self.folder,
            env=os.environ
            | {
                "PYTHONPATH": str(self.folder / "src"),
                "NUMBA_DISABLE_JIT": "0" if self.compiles else "1",
            },
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )

    def snakemake(self, *flags, status=0, **how):
        process = self.start(*flags, **how)
        output, _ = process.communicate()
        assert process.returncode == status, output
        return output
