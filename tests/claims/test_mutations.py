"""CORRAL is broken on purpose, in a copy of the source, and a claim of ours must notice."""

import os
import shutil
import subprocess
import sys

import pytest
import yaml
from helpers import run

from corral.core.sources import PACKAGE
from corral.data.tables import read_table
from corral.study.loading import BUNDLED, bundled_studies, read_study

pytestmark = pytest.mark.slow

# Each claim has its study, and keys that make that quick. Its rule and control stay as they are.
CLAIMS = {
    "mirror-maps": ("mirror-maps", {}),
    "corral-sqrt": (
        "sqrt-base",
        {"runs": 16, "horizons": [2**32, 2**40, 2**48], "alone": False, "side_sets": {}}
        | {"effort": {}, "spans": {}, "vary": {}, "cross_check": None}
        | {"environment": read_study(BUNDLED / "shared" / "bait.yaml")[0]["environment"]},
    ),
    "theorem-bound": ("theorem-terms", {"runs": 4, "horizons": [2**48], "alone": False}),
}
ENTROPY = """for i in range(len(self.unmixed)):
            self.unmixed[i] *= math.exp(-self.rates[i] * self.losses[i])
        total = self.unmixed[0] + self.unmixed[1]
        for i in range(len(self.unmixed)):
            self.unmixed[i] /= total"""
FAULTS = {
    "entropy for the log barrier": (
        "mirror-maps",
        "algorithms/masters/corral.py",
        {"mirror_step(self.unmixed, self.losses, self.rates)": ENTROPY},
    ),
    "no importance weights": (
        "mirror-maps",
        "algorithms/masters/corral.py",
        {"self.step(weighted)": "self.step(loss)"},
    ),
    "an entropy master with no importance weights": (
        "mirror-maps",
        "algorithms/masters/exp3.py",
        {"sharer(k), weighted)": "sharer(k), loss)"},
    ),
    "a falling rate": (
        "corral-sqrt",
        "algorithms/masters/corral.py",
        {"*= self.beta": "/= self.beta"},
    ),
    "the least ratio for the greatest": (
        "theorem-bound",
        "claims/measures.py",
        {"ratios.max()": "ratios.min()"},
    ),
    "the loosest base for the tightest": (
        "theorem-bound",
        "algorithms/masters/audited_corral.py",
        {"np.argmin(": "np.argmax("},
    ),
}
JUDGE = """
import pathlib, sys, corral
from corral.core.processes import collect_rarely
collect_rarely()
from corral.data.tables import write_table
write_table(corral.run(sys.argv[1], jobs=1).claims, pathlib.Path(sys.argv[2]))
"""


def study_for(claim, folder):
    name, changes = CLAIMS[claim]
    study = read_study(bundled_studies()[name])[0] | changes
    study["claims"] = {claim: study["claims"][claim]}
    study["base_sets"] = dict(list(study["base_sets"].items())[:1])
    checks = study["claims"][claim]["checks"]
    checks[:] = [each for each in checks if each["kind"] != "guarantee"]  # it needs a base alone
    check = checks[0]
    study["masters"] = {key: study["masters"][key] for key in (check["learner"], check["control"])}
    (file := folder / "study.yaml").write_text(yaml.safe_dump(study, sort_keys=False))
    return file


@pytest.mark.parametrize("claim", CLAIMS)
@pytest.mark.usefixtures("no_figures")
def test_the_sound_code_reproduces_the_claim(claim, tmp_path):
    assert list(run(study_for(claim, tmp_path), table="claims")["verdict"]) == ["reproduced"]


@pytest.mark.parametrize(("claim", "module", "edits"), FAULTS.values(), ids=FAULTS)
def test_a_fault_turns_the_claim(claim, module, edits, tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "corral")
    source = (tmp_path / "corral" / module).read_text()
    for old, new in edits.items():
        assert source.count(old) == 1
        source = source.replace(old, new)
    (tmp_path / "corral" / module).write_text(source)
    command = "-c", JUDGE, study_for(claim, tmp_path), tmp_path / "claims.csv"
    subprocess.run(
        [sys.executable, *command], env=os.environ | {"PYTHONPATH": str(tmp_path)}, check=True
    )
    (row,) = read_table(tmp_path / "claims.csv").to_dict("records")
    assert "Not measured" not in row["note"]
    assert row["verdict"] in ("not reproduced", "consistent")
