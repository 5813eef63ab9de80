"""All the code that makes a number counts towards the store's key and the study's stamp.

The digests follow imports. These tests check them by another way: they watch which files run.
"""

import contextlib
import re
import sys
from pathlib import Path

import pytest
from helpers import SMALL_STUDY
from project import ROOT

from common import stamps
from corral.claims.judging import all_tables
from corral.core import sources
from corral.runs import store
from corral.runs.driver import simulate
from corral.runs.planning import Plan
from corral.study.loading import load_study

pytestmark = pytest.mark.usefixtures("interpreted")

SMALL = SMALL_STUDY | {"runs": 2, "picking_runs": 1, "horizons": [16, 24, 32]}
LEARNING = {"band": [{"kind": "exp3"}, {"kind": "epsilon_greedy"}]}
BALL = {"kind": "ball", "shape": "linear"}
CLAIM = {"statement": "s", "checks": [{"kind": "at_most", "learner": "corral", "predicted": 1}]}
STUDIES = {
    "recorded": {"trace": {"points": 3}, "checkpoints": 2, "paired": True, "claims": {"c": CLAIM}},
    "leaping": {
        "simulator": "leap",
        "base_sets": LEARNING,
        "masters": {"corral": {"kind": "corral", "feedback": "agreeing"}},
        "environment": {"kind": "worst_phases", "arms": 2, "budget": 1e-4},
        "horizons": [16],
        "alone": False,
    },
    "skipping": {"simulator": "skip", "cross_check": {"simulators": ["exact"], "runs": 2}},
    "searched": {
        "environment": {"kind": "iid", "contexts": 2, "gaps": [0.1, 0.2]},
        "base_sets": {"band": [{"kind": "exp4"}, {"kind": "linucb"}]},
        "search": {"points": 3, "runs": 1},
        "tune": {"corral": {"eta": {"least": 0.1, "most": 0.2}}},
        "horizons": [8],
    },
    "starved": {"base_sets": LEARNING, "loss_ranges": [2, 4], "starved": ["early"], "masters": {}},
    "vectors": {"environment": BALL, "base_sets": {"band": [{"kind": "bgd"}]}},
    "a table": {
        "environment": {"kind": "csv", "path": "data.csv", "label": "y"},
        "base_sets": {"band": [{"kind": "auto"}]},
        "horizons": [4],
    },
}


@contextlib.contextmanager
def noting_files(ran):
    """Add to `ran` each file of the package in which a function is called."""
    names, before = set(), sys.getprofile()

    def note(frame, event, argument):
        if frame.f_code.co_name != "<module>":
            names.add(frame.f_code.co_filename)

    sys.setprofile(note)
    try:
        yield
    finally:
        sys.setprofile(before)
        ran.update(file for file in map(Path, names) if file.is_relative_to(sources.PACKAGE))


@pytest.fixture(params=STUDIES)
def file(request, study_file, tmp_path):
    (tmp_path / "data.csv").write_text("x,y\n1,a\n2,b\n3,a\n")
    return study_file(**SMALL | STUDIES[request.param])


def unnoticed(files, digest, monkeypatch):
    """Return the files that can be edited with no change in `digest()`."""
    before, missed = digest(), []
    for file in files:
        with monkeypatch.context() as patch:
            patch.setitem(sources._AS_IMPORTED, file, sources.text_of(file) + b"NEW = 1\n")
            if digest() == before:
                missed.append(file)
    return missed


@pytest.mark.slow
def test_an_edit_to_any_file_that_plays_a_run_renames_it_in_the_store(file, monkeypatch):
    ran, searched = set(), set()
    study, get_or_run = load_study(file), store.RunCache.get_or_run

    def watched(cache, key, run, play):
        if sys.getprofile():
            return get_or_run(cache, key, run, play)
        with noting_files(searched if play.__name__ == "search" else ran):
            return get_or_run(cache, key, run, play)

    monkeypatch.setattr(store.RunCache, "get_or_run", watched)
    simulate(Plan(study), None)
    assert len(ran) > 10
    assert bool(searched) == study.has_adversary

    def of_runs():
        return list(map(store.code_of, study.learners))

    def of_searches():
        return of_runs(), sources.digest(sources.in_package("runs/worst_case/adversary.py"))

    ran -= set(sources.in_package(*store.EXCLUDED_FROM_DIGEST))
    assert not unnoticed(ran, of_runs, monkeypatch)
    assert not unnoticed(searched, of_searches, monkeypatch)


@pytest.mark.slow
def test_an_edit_to_any_file_that_makes_a_table_changes_the_stamp(file, monkeypatch):
    with noting_files(ran := set()):
        study = load_study(file)
        all_tables("study", study, simulate(Plan(study), None).rows)
    assert len(ran) > 40
    assert not unnoticed(ran, lambda: stamps.stamp_of(study), monkeypatch)


@pytest.mark.parametrize("keys", [BALL, {"kind": "sphere", "theta": [0.5, 0]}])
def test_an_environment_that_the_store_passes_over_is_named_in_its_instances(keys, monkeypatch):
    def digest():
        bases = {"band": [{"kind": "sphere_thompson"}]}
        study = load_study(SMALL | {"environment": keys, "base_sets": bases})
        return study.environment.instances(16)[0].digest

    assert digest() == digest()
    files = sources.in_package("environments/ball.py", "environments/linear_bandits.py")
    assert len(unnoticed(files, digest, monkeypatch)) == 1  # the other kind's


def test_every_path_that_the_code_names_matches_a_file():
    texts = [*sources.PACKAGE.rglob("*.py"), *ROOT.glob("workflow/**/*.py")]
    texts += ROOT.glob("workflow/rules/*.smk")
    packages = "|".join(each.name for each in sources.PACKAGE.iterdir() if each.is_dir())
    pattern = re.compile(rf'"((?:{packages})/[\w/*]+\.\w+)"')
    named = {path for file in texts for path in pattern.findall(file.read_text("utf-8"))}
    assert {*store.PLAYING, *store.EXCLUDED_FROM_DIGEST, *stamps.CODE} < named
    assert len(sources.in_package(*named)) >= len(named)


def test_a_path_that_matches_nothing_is_an_error():
    with pytest.raises(LookupError, match="simulate/moved"):
        sources.in_package("simulate/exact.py", "simulate/moved.py")
