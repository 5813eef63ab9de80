"""The store plays only what is new, and never serves what is stale."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import SMALL_STUDY

import corral
from corral.core import sources
from corral.runs import experiment, workers

STUDY = SMALL_STUDY | {"base_sets": {"band": [{"kind": "exp3"}, {"kind": "ucb"}]}}
EVERY_STAGE = {
    "runs": 2,
    "picking_runs": 1,
    "horizons": [40, 80],
    "environment": {"kind": "iid", "contexts": 1, "gaps": [0.1, 0.2]},
    "base_sets": {"band": [{"kind": "exp3"}, {"kind": "fixed", "arm": 0}]},
    "masters": {"corral": {"kind": "corral"}},
    "tune": {"corral": {"eta": {"least": 0.1, "most": 0.2}}},
    "search": {"points": 3, "runs": 1},
    "trace": {"points": 3},
}


pytestmark = pytest.mark.usefixtures("interpreted")


def from_nothing(study, monkeypatch, tmp_path):
    monkeypatch.setenv("CORRAL_STORE", str(tmp_path / "empty"))
    return corral.run(study)


def store_files():
    return sorted(Path(os.environ["CORRAL_STORE"]).rglob("*.jsonl"))


def test_a_second_call_simulates_nothing_at_any_stage(monkeypatch):
    first = corral.run(EVERY_STAGE)
    monkeypatch.setattr(experiment.jit, "play", None)
    second = corral.run(EVERY_STAGE)
    assert (first.simulated > 100, second.simulated) == (True, 0)
    assert all(table.equals(second.tables[name]) for name, table in first.tables.items())


@pytest.mark.parametrize(
    ("change", "new_runs"),
    [
        ({"runs": 6}, 3 * 3 * 2),
        ({"horizons": [64, 128, 256, 300]}, 3 * 4),
        ({"masters": STUDY["masters"] | {"other": {"kind": "exp3"}}}, 3 * 4),
        ({"masters": {"renamed": STUDY["masters"]["corral"]}, "title": "New"}, 0),
        ({"masters": {"corral": {"kind": "corral", "eta": 0.3}}}, 3 * 4),
        ({"base_sets": {"band": [{"kind": "exp3"}, {"kind": "ucb", "scale": 2}]}}, 2 * 3 * 4),
        ({"seed": 1}, 3 * 3 * 4),
        ({"environment": {"kind": "bernoulli", "losses": [0.2, 0.5, 0.81]}}, 3 * 3 * 4),
    ],
)
@pytest.mark.slow
def test_a_change_plays_just_the_runs_that_it_touches(change, new_runs, monkeypatch, tmp_path):
    corral.run(STUDY)
    changed = corral.run(STUDY | change)
    assert changed.simulated == new_runs
    assert changed.regret.equals(from_nothing(STUDY | change, monkeypatch, tmp_path).regret)


def test_an_edit_to_data_is_seen_though_its_date_and_size_stay(tmp_path):
    data, regrets = tmp_path / "data.csv", []
    study = STUDY | {"environment": {"kind": "csv", "path": data, "label": "y"}, "masters": {}}
    study["base_sets"] = {"band": [{"kind": "fixed", "arm": 0}]}
    for labels in "aaab", "abbb":
        data.write_text("x,y\n" + "".join(f"1,{label}\n" for label in labels))
        os.utime(data, (1, 1))
        regrets.append(corral.run(study).summary["mean"].iloc[-1])
    assert regrets == pytest.approx([64, 192], abs=15)


def test_an_interrupted_call_resumes(monkeypatch, tmp_path):
    outcome_of, calls = experiment.outcome_of, iter(range(10))

    def until_the_eleventh(game):
        if next(calls, None) is None:
            raise KeyboardInterrupt
        return outcome_of(game)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(experiment, "outcome_of", until_the_eleventh)
        corral.run(STUDY)
    resumed = corral.run(STUDY)
    assert resumed.simulated == 36 - 10
    assert resumed.regret.equals(from_nothing(STUDY, monkeypatch, tmp_path).regret)


def test_a_study_that_is_wholly_stored_starts_no_process(monkeypatch):
    first = corral.run(STUDY)
    monkeypatch.setattr(workers, "in_processes", None)
    assert corral.run(STUDY, jobs=2).regret.equals(first.regret)
    with pytest.raises(TypeError):
        corral.run(STUDY | {"runs": 5}, jobs=2)


def test_damaged_lines_are_played_again():
    whole = corral.run(STUDY)
    cut, emptied, garbled, *_ = store_files()
    cut.write_bytes(cut.read_bytes()[:-5])
    emptied.write_bytes(b"")
    garbled.write_bytes(b"\xff\x00\n7\n[[], 1, 2]\n")
    mended = corral.run(STUDY)
    assert mended.simulated == 1 + 4 + 4
    assert mended.regret.equals(whole.regret)


def test_a_store_that_cannot_be_written_only_costs_time(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("CORRAL_STORE", str(tmp_path / "file" / "store"))
    assert [corral.run(STUDY).simulated for _ in range(2)] == [36, 36]


def test_another_numpy_or_numba_plays_everything_again(monkeypatch):
    corral.run(STUDY)
    versions = sources._versions()
    for place in range(2):
        newer = [*versions[:place], "99.0", *versions[place + 1 :]]
        monkeypatch.setattr(sources, "_versions", newer.copy)
        assert corral.run(STUDY).simulated == 36


def test_by_default_a_users_class_is_not_stored_even_under_a_built_in_name():
    class ucb:
        def propose(self, context):
            return 2

        def update(self, feedback):
            pass

    study = STUDY | {
        "base_sets": {"ours": [{"kind": "ucb"}], "theirs": [{"kind": ucb}]},
        "masters": {},
    }
    corral.run(study)
    again = corral.run(study)
    assert again.simulated == 12
    assert again.summary.query("base_set == 'theirs'")["mean"].iloc[-1] == pytest.approx(0.6 * 256)


@pytest.mark.slow
def test_an_edit_to_the_package_plays_just_the_runs_that_use_it(tmp_path):
    package = shutil.copytree(sources.PACKAGE, tmp_path / "corral")

    def simulated(*edits, then=""):
        for name, old, new in edits:
            before = (package / name).read_text()
            assert old in before
            (package / name).write_text(before.replace(old, new))
        script = f"import corral\n{then}\nprint(corral.run({STUDY}).simulated)"
        return int(subprocess.check_output([sys.executable, "-B", "-c", script], cwd=tmp_path))

    assert simulated() == 36
    plot, words = (
        ("report/plots/style.py", "3.4", "3.5"),
        ("simulate/exact.py", "One learner", "It"),
    )
    messages = (
        ("runs/experiment.py", "a run passed the limit", "a run went past the limit"),
        ("environments/table.py", "is not an arm", "is no arm"),
        ("core/schema.py", "did you mean", "perhaps"),
        ("user_code/faults.py", "is not supported", "is unsupported"),
    )
    assert simulated(plot, words, *messages) == 0
    # Code that reads a study is no part of the key, but the values that it reads are.
    assert simulated(("core/schema.py", "return self.scale *", "return 2 * self.scale *")) == 12
    assert simulated(("algorithms/bases/ucb.py", "sqrt(2", "sqrt(3")) == 24
    # The old code is still the one that runs, so its results must not pass for the new code's.
    late_edit = "open('corral/algorithms/bases/ucb.py', 'a').write('NEW = 1')"
    assert simulated(then=late_edit) == 24
    assert simulated() == 24
