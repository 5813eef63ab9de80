"""A stamp changes with all that can change a study's tables, and with nothing else."""

import ast
import shutil

import pytest
from helpers import SMALL_STUDY
from project import ROOT

from common import stamps
from corral.algorithms.masters import MASTERS
from corral.core import digests, sources
from corral.study.loading import load_study

CHECK = {"kind": "at_most", "learner": "corral", "predicted": 2}
CLAIMS = {"claims": {"c": {"statement": "s", "checks": [CHECK]}}}
SAMPLE = '''
"""A docstring."""
@decorated
def f(a, /, b=None, *c, d: int = 0, **e) -> "x":
    match a:
        case [1, *rest] | None if (n := b): return f"{a!r:>{b}} é {c:.3f}" "more" f"{d}"
    try: yield from (x async for x in a if not x)
    except* ValueError: raise Problem("words") from None
class C(B, meta=M): x: int = 1e-3; y = b"", (), [], lambda: ...
'''


@pytest.fixture(autouse=True)
def in_the_project(monkeypatch):
    monkeypatch.chdir(ROOT)


def changed_parts(before, after):
    return {part for part in before if before[part] != after[part]}


def stamp_of(source):
    return stamps.stamp_of(load_study(source, validated=False, warn=False))


@pytest.mark.parametrize(
    ("change", "parts"),
    [
        ({"title": "New", "figures": {"f": {"notebook": "regret", "caption": "New"}}}, set()),
        ({"claims": {"c": {"statement": "New", "note": "New", "checks": [CHECK]}}}, set()),
        ({"horizons": ["2^6", 256, 128], "picking_runs": 4}, set()),
        ({"claims": {"c": {"statement": "s", "checks": [CHECK | {"predicted": 1}]}}}, {"keys"}),
        ({"runs": 5}, {"keys"}),
        ({"seed": 1}, {"keys", "seed"}),
        ({"masters": {"corral": {"kind": "corral", "eta": 0.3}}}, {"keys"}),
        ({"masters": {"corral": {"kind": "tsallis_inf"}}}, {"keys", "code"}),
        ({"environment": {"kind": "bernoulli", "losses": [0.2, 0.5, 0.81]}}, {"keys"}),
    ],
)
def test_keys_count_and_wording_does_not(change, parts):
    before, after = stamp_of(SMALL_STUDY | CLAIMS), stamp_of(SMALL_STUDY | CLAIMS | change)
    assert changed_parts(before, after) == parts


def test_data_and_worst_cases_count_and_their_folder_does_not(study_file, tmp_path):
    (data := tmp_path / "data.csv").write_text("x,y\n1,a\n2,b\n")
    row = "{base_set: b, learner: l, horizon: 64, instance: i, key: k, code: c}"
    (cases := tmp_path / "cases.yaml").write_text(f"cases: [{row}]")
    environment = {"kind": "csv", "path": "data.csv", "label": "y"}
    before = stamp_of(file := study_file(environment=environment, worst_cases="cases.yaml"))
    assert stamp_of(shutil.copytree(tmp_path, tmp_path / "moved") / file.name) == before
    cases.write_text(f"searches: 3 # that found nothing\ncases: [{row}]")
    assert stamp_of(file) == before
    data.write_text("x,y\n1,b\n2,a\n")
    cases.write_text(cases.read_text().replace("instance: i", "instance: j"))
    assert changed_parts(before, stamp_of(file)) == {"data", "worst cases"}


def test_the_class_that_a_kind_stands_for_counts(monkeypatch):
    study = SMALL_STUDY | {"masters": {"master": {"kind": "d3rb"}}}
    before = stamp_of(study)
    monkeypatch.setitem(MASTERS, "d3rb", MASTERS["ed2rb"])  # which is written in the same file
    assert changed_parts(before, stamp_of(study)) == {"code"}


def test_a_new_library_counts(monkeypatch):
    before = stamp_of(SMALL_STUDY)
    monkeypatch.setattr(stamps, "_libraries", lambda: before["libraries"] | {"numpy": "99"})
    assert changed_parts(before, stamp_of(SMALL_STUDY)) == {"libraries"}


@pytest.mark.parametrize(
    ("file", "counts"),
    [
        *((each, True) for each in ("algorithms/masters/log_barrier.py", "simulate/exact.py")),
        *((each, True) for each in ("environments/arms.py", "compiler/lowering.py")),
        *((each, True) for each in ("analysis/bootstrap.py", "claims/measures.py")),
        *((each, True) for each in ("analysis/summaries.py", "runs/worst_case/picking.py")),
        *((each, False) for each in ("algorithms/bases/ucb.py", "environments/priors.py")),
        *((each, False) for each in ("report/plots/style.py", "live/auto.py", "cli/commands.py")),
    ],
)
def test_the_code_that_makes_its_tables_counts(file, counts, monkeypatch):
    before, path = stamp_of(SMALL_STUDY), sources.PACKAGE / file
    text = sources.text_of(path)
    monkeypatch.setitem(sources._AS_IMPORTED, path, text + b"# A comment.\n")
    assert stamp_of(SMALL_STUDY) == before
    monkeypatch.setitem(sources._AS_IMPORTED, path, text + b"NEW = 1\n")
    assert changed_parts(before, stamp_of(SMALL_STUDY)) == ({"code"} if counts else set())


def test_a_digest_is_the_same_under_every_python(tmp_path):
    """Python 3.11, 3.12 and 3.13 each give this code one name, though their trees differ."""
    (file := tmp_path / "sample.py").write_text(SAMPLE, "utf-8")
    assert digests.code_digest([file]) == "1b8cd6f58ca1"
    assert digests.value_digest({"a": [2**0.5, 2**60, None, "é"]}) == "1a63241fe846"
    file.write_text(ast.unparse(ast.parse(SAMPLE.replace("words", "others"))), "utf-8")
    assert digests.code_digest([file]) == "1b8cd6f58ca1"
