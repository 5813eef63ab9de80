"""A self-contained class has its builds and runs kept, and an edit is never missed."""

import dataclasses
import functools
import os
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
from helpers import SMALL_STUDY, refusal, run

import corral
from corral.compiler import jit, keeping
from corral.core.user_digests import Digest
from corral.runs import workers

pytestmark = pytest.mark.usefixtures("no_figures", "interpreted")

ALGORITHM = """
import functools, json, pathlib
import numpy as np
import corral
HERE = pathlib.Path(__file__).parent
{top}
{mark}
class Mine({parent}):
    self_contained = {kept}
    def __init__(self, shift=0): self.shift = shift
    def propose(self, context):
        return {arm} + self.shift
    def update(self, feedback): pass
"""
# Each way to an arm: the top of the file, the expression, and another file. ? stands for the arm.
ROUTES = {
    "in a method": ("", "?", {}),
    "a global": ("ARM = ?", "ARM", {}),
    "an array": ("ARMS = np.array([?, 1])", "int(ARMS[0])", {}),
    "a default": ("def arm(which=?): return which", "arm()", {}),
    "a closure": ("arm = (lambda which: lambda: which)(?)", "arm()", {}),
    "a wrapped function": ("@functools.cache\ndef arm(): return ?", "arm()", {}),
    "a comprehension": ("ARM = ?", "max(ARM for _ in range(2))", {}),
    "a parent": ("class Parent: arm = ?", "self.arm", {}),
    "a property": ("class Parent:\n  @property\n  def arm(self): return ?", "self.arm", {}),
    "a name from beside it": ("from params import ARM", "ARM", {"params.py": "ARM = ?"}),
    "a module beside it": ("import params", "params.arm()", {"params.py": "arm = lambda: ?"}),
    "a late import": (
        "def arm():\n  import late\n  return late.ARM",
        "arm()",
        {"late.py": "ARM = ?"},
    ),
    "a late submodule": (
        "def arm():\n  from lib import late\n  return late.ARM",
        "arm()",
        {"lib/__init__.py": "", "lib/late.py": "ARM = ?"},
    ),
    "data read on import": ("ARM = json.loads((HERE / 'a').read_text())", "ARM", {"a": "?"}),
}
ALONE = {"horizons": [100], "runs": 2, "masters": {}}


def write(folder, route, arm, mark="", kept=True):
    top, expression, others = ROUTES[route] if isinstance(route, str) else route
    parent = "Parent" if "Parent" in top else ""
    source = ALGORITHM.format(top=top, arm=expression, mark=mark, kept=kept, parent=parent)
    for name, text in ({"algo.py": source} | others).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text.replace("?", str(arm)))
        os.utime(folder / name, (1, 1))
    return {"kind": f"{folder / 'algo.py'}:Mine"}


def study_of(*bases):
    return SMALL_STUDY | ALONE | {"base_sets": {"band": list(bases)}}


def outcome(study, jobs=1):
    results = corral.run(study, jobs, progress=False)
    return list(results.summary["mean"].round()), results.simulated


@pytest.fixture
def command(study_file, capsys):
    """Run some bases as the command line does, and return their regrets and the new runs."""

    def call(*bases):
        means = run(study_file(**study_of(*bases)), table="summary")["mean"]
        return list(means.round()), int(capsys.readouterr().out.split("Simulated ")[1].split()[0])

    return call


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.slow
def test_runs_are_kept_until_an_edit(route, command, tmp_path):
    for arm, regret, played in (0, 0, 2), (0, 0, 0), (2, 60, 2):
        assert command(write(tmp_path, route, arm)) == ([regret], played)


def test_an_option_is_part_of_the_name_and_a_comment_is_not(command, tmp_path):
    assert command(write(tmp_path, "a global", 0) | {"shift": 1}) == ([30], 2)
    assert command(write(tmp_path, "a global", 0) | {"shift": 2}) == ([60], 2)
    assert command(write(tmp_path, "a global", 0, "# a note\n") | {"shift": 2}) == ([60], 0)


def test_by_default_everything_is_played_again(command, tmp_path):
    base = write(tmp_path, "a global", 2, kept=False)
    assert [command(base), command(base)] == [([60], 2)] * 2


def test_namesakes_in_two_folders_keep_their_own_runs(command, tmp_path):
    bases = [write(tmp_path / f"v{arm}", "a module beside it", arm) for arm in (0, 2)]
    assert [command(*bases), command(*bases)] == [([0, 60], 4), ([0, 60], 0)]


@pytest.mark.parametrize(
    ("top", "reason"),
    [
        ("import importlib\narm = lambda: importlib.import_module('params').ARM", "import_module"),
        ("import threading, params\nL = threading.Lock()\narm = lambda: L and params.ARM", "lock"),
    ],
)
def test_what_cannot_be_followed_is_played_again(top, reason, command, tmp_path, caplog):
    for arm, regret in (0, 0), (0, 0), (2, 60):
        assert command(write(tmp_path, (top, "arm()", {"params.py": "ARM = ?"}), arm)) == (
            [regret],
            2,
        )
    assert "its runs are not kept" in caplog.text and reason in caplog.text


class Asked:
    self_contained = True

    def __init__(self, choose):
        self.choose = choose

    def propose(self, context):
        return self.choose()

    def update(self, feedback):
        pass


def test_options_that_print_alike_are_told_apart():
    studies = [study_of({"kind": Asked, "choose": lambda arm=arm: arm}) for arm in (0, 2, 2)]
    assert list(map(outcome, studies)) == [([0], 2), ([60], 2), ([60], 0)]


def test_a_subclass_must_ask_for_itself():
    class Heir(Asked):
        pass

    study = study_of({"kind": Heir, "choose": int})
    assert [outcome(study), outcome(study)] == [([0], 2)] * 2


@pytest.mark.parametrize("kept", [True, False])
def test_an_environment_may_be_kept_too(kept):
    class World:
        arms, self_contained, total = 2, kept, 7.0

        def __init__(self, extra):
            self.extra = extra

        def observe(self):
            return None

        def loss(self, arm):
            return 0.5

        def regret(self):
            return self.total + self.extra

    def with_extra(extra):
        return outcome(study_of({"kind": "ucb"}) | {"environment": {"kind": World, "extra": extra}})

    assert [with_extra(0), with_extra(0)] == [([7], 2), ([7], 0 if kept else 2)]
    assert with_extra(1) == ([8], 2)
    World.total = 9.0
    assert with_extra(1) == ([10], 2)


@pytest.mark.slow
def test_what_workers_kept_is_found_without_them(monkeypatch):
    @dataclasses.dataclass
    class Settings:
        arm: int = 2
        names = frozenset("abcdef")  # whose order differs between processes

    study = study_of({"kind": Asked, "choose": functools.partial(getattr, Settings(), "arm")})
    assert outcome(study, jobs=2) == ([60], 2)
    monkeypatch.setattr(workers, "in_processes", None)
    assert outcome(study, jobs=2) == ([60], 0)


@pytest.mark.slow
def test_python_sees_an_edit_to_a_module_that_it_has_imported(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    route = "from far_away import ARM", "ARM", {"../far_away.py": "ARM = ?"}
    for arm, regret in (0, 0), (2, 60):
        assert outcome(study_of(write(tmp_path / "own", route, arm))) == ([regret], 2)


def builds():
    return len(list(Path(os.environ["CORRAL_STORE"], "builds").rglob("*.nbc")))


@pytest.mark.slow
def test_a_build_serves_another_process_until_an_edit(compiling, command, study_file, tmp_path):
    route = "import params", "params.ARM + self.shift // 3", {"params.py": "ARM = ?"}
    base = write(tmp_path, route, 1, "@corral.compiled")
    assert (command(base), builds()) == (([30], 2), 1)

    def in_a_new_process(**options):
        script = "from corral.cli import main; from corral.compiler import lowering\n"
        script += "lowering._dispatcher = None; main()"  # so it can load a build, and make none
        file = study_file(**study_of(base | options))
        call = [sys.executable, "-c", script, "run", file, "--jobs", "1"]
        return subprocess.run(call, cwd=tmp_path, text=True, capture_output=True)

    assert "Mine proposed 5 in round 1" in in_a_new_process(shift=3).stderr
    assert "60.000" in in_a_new_process(shift=1).stdout
    write(tmp_path, route, 0, "@corral.compiled")
    assert (command(base), builds()) == (([0], 2), 2)


@pytest.mark.slow
def test_a_process_builds_an_unchanged_class_once(compiling, command, tmp_path, monkeypatch):
    base = write(tmp_path, "a global", 1, "@corral.compiled", kept=False)
    assert outcome(study_of(base)) == ([30], 2)  # in a worker
    monkeypatch.setattr("corral.compiler.lowering._dispatcher", None)
    assert command(base) == ([30], 2)
    monkeypatch.setattr(jit, "_build", None)
    assert (command(base), builds()) == (([30], 2), 0)


@pytest.mark.slow
def test_a_class_in_memory_is_built_again_when_a_value_that_it_reads_changes(compiling):
    arms = np.zeros(1, int)

    @corral.compiled
    class Reader:
        def propose(self, context):
            return arms[0]

        def update(self, feedback):
            pass

    for arms[0], regret in (0, 0), (2, 60):
        assert outcome(study_of({"kind": Reader})) == ([regret], 2)


@pytest.mark.slow
def test_a_failed_check_of_compiled_code_is_not_kept(compiling, study_file, tmp_path, capsys):
    base = write(tmp_path, ("", "int((self.shift + 2) << 62 > 0)", {}), 0, "@corral.compiled")
    for _ in range(2):
        assert "does not do what its Python does" in refusal(study_file(**study_of(base)), capsys)


def test_no_build_is_kept_once_a_helper_may_hold_an_old_constant():
    constants = np.zeros(1)

    @corral.compiled
    def helper():
        return constants[0]

    def new_class():
        return corral.compiled(type("Mine", (), {"propose": lambda self, context: helper()}))

    assert keeping.folder_for([new_class()])
    constants[0] = 2
    assert not keeping.folder_for([new_class()])


def test_a_digest_follows_numbas_functions_and_overloads(compiling, monkeypatch):
    import numba.extending
    from numba.core.typing.templates import builtin_registry

    def jitted(arm):
        return Digest(numba.njit(lambda: arm)).text

    assert jitted(0) == jitted(0) != jitted(2)
    before = Digest(None).text
    for name in "functions", "globals":
        monkeypatch.setattr(builtin_registry, name, list(getattr(builtin_registry, name)))
    numba.extending.overload(threading.get_ident)(lambda: lambda: 0)
    assert Digest(None).text != before
