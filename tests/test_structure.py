"""The package stays easy to follow: its imports run one way, and reading a study stays quick."""

import graphlib
import re
import subprocess
import sys

import grimp
import pytest
from project import ROOT

from corral.claims.measures import measure
from corral.core.sources import PACKAGE
from corral.study.checks import CHECKS, Check

LOADING = """
import sys
from corral.analysis import TABLES
from corral.study.loading import bundled_studies, load_study

assert load_study(bundled_studies()["theorem-terms"]).claims
print(*{"pandas", "scipy", "matplotlib"} & sys.modules.keys())
"""


def test_no_modules_import_each_other_in_a_circle():
    """It sees the imports inside functions, and those for type checkers, too."""
    graph = grimp.build_graph("corral", cache_dir=None)
    imports = {each: graph.find_modules_directly_imported_by(each) for each in graph.modules}
    assert "corral.study.design" in imports["corral.study.checks"]
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(imports)


@pytest.mark.parametrize("kind", CHECKS)
def test_each_kind_of_check_is_measured(kind):
    assert measure.dispatch(CHECKS[kind]) is not measure.dispatch(Check)


def test_loading_a_study_and_naming_its_tables_import_no_slow_library():
    assert subprocess.check_output([sys.executable, "-c", LOADING], text=True).split() == []


def test_each_path_in_the_guide_for_contributors_exists():
    paths = re.findall(r"`([\w-]+/[\w/.-]*)`", (ROOT / "CONTRIBUTING.md").read_text())
    assert len(paths) > 50
    assert not [each for each in paths if not ((ROOT / each).exists() or (PACKAGE / each).exists())]
