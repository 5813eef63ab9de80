import subprocess
import sys

from helpers import SMALL_STUDY

from corral.runs.planning import Plan
from corral.runs.running import simulate
from corral.study.loading import load_study
from corral.tables import TABLES
from corral.tables.registry import GROUPS
from corral.tables.study_runs import StudyRuns

RELEASED = """regret picking search summary fits instances stability trace cross_check agreement
curves draws comparisons scores standings wins checks claims"""
LOADING = """
import sys
from corral.study.loading import bundled_studies, load_study
from corral.tables import TABLES

assert load_study(bundled_studies()["theorem-terms"]).claims
print(*{"pandas", "scipy", "matplotlib"} & sys.modules.keys())
"""


def test_the_released_tables_keep_their_names_and_order():
    released = RELEASED.split()
    assert [name for name in TABLES if name in released] == released


def test_each_group_builds_the_tables_that_it_declares(monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    study = load_study(SMALL_STUDY | {"runs": 2, "masters": {}})
    plan = Plan(study)
    rows = simulate(plan, None).rows
    runs, found = StudyRuns("small", study, rows), {}
    for group in GROUPS:
        found |= group.build(runs, found)
    assert [*found, "left_out"] == TABLES


def test_loading_a_study_and_naming_its_tables_import_no_slow_library():
    assert subprocess.check_output([sys.executable, "-c", LOADING], text=True).split() == []
