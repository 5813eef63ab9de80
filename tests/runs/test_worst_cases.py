"""A study that keeps its worst cases searches once, and never plays another learner's."""

import math

import numpy as np
import pytest
import yaml
from helpers import SMALL_STUDY
from hypothesis import given, settings
from hypothesis import strategies as st

import corral
from corral.environments.bait import Bait
from corral.environments.phases import WorstPhases
from corral.runs.driver import driving
from corral.runs.planning import Plan
from corral.runs.runner import Runner
from corral.runs.worst_case import picking
from corral.study.loading import bundled_studies, load_study, study_files_in

pytestmark = pytest.mark.usefixtures("interpreted")

BAITS = {"kind": "bait", "grids": [{"gaps": [0.1, 0.4], "rival": 1, "baits": [0, 8]}]}
PHASES = {"kind": "worst_phases", "arms": 3, "phases": 2, "budget": 0.0001, "beside": BAITS}
SEARCHED = {
    "horizons": [32, 48],
    "picking_runs": 1,
    "environment": BAITS,
    "search": {"points": 3, "runs": 1},
    "alone": False,
}
KEPT = SEARCHED | {"worst_cases": "cases.yaml"}
TUNED = {"tune": {"corral": {"eta": {"least": 0.1, "most": 0.4}}}}
# Always playing arm 1 costs the difference of the two losses in each round.
STUBBORN = KEPT | {
    "environment": {"kind": "worst_phases", "arms": 2, "phases": 1, "budget": 0.001},
    "base_sets": {"band": [{"kind": "fixed", "arm": 1}]},
    "masters": {},
    "alone": True,
    "search": None,
}
MINE = (
    "class Mine:\n    def propose(self, context): return 1\n    def update(self, feedback): pass\n"
)


@pytest.fixture
def searched(monkeypatch):
    """The learner and horizon of each search."""
    calls, pick = [], Runner.pick

    def spy(runner, task):
        calls.append((runner.plan.learner(task.key).label, task.key.horizon))
        return pick(runner, task)

    monkeypatch.setattr(Runner, "pick", spy)
    return calls


def rows_in(file):
    return yaml.safe_load(file.with_name("cases.yaml").read_text())["cases"]


def rewrite(file, rows):
    file.with_name("cases.yaml").write_text(yaml.safe_dump({"cases": rows}))


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"environment": PHASES},
        TUNED,
        TUNED | {"search": None, "every_instance": True},
        {
            "environment": {"kind": "iid", "contexts": 1, "gaps": [0.1, 0.2]},
            "base_sets": {"band": [{"kind": "exp3"}]},
            "masters": {},
            "alone": True,
            "loss_ranges": [2, 4],
            "starved": ["early", "late"],
        },
    ],
    ids=["grid", "adversary", "tuned", "every instance", "starved"],
)
@pytest.mark.slow
def test_a_second_call_searches_for_nothing_and_gives_the_same_tables(
    keys, study_file, searched, monkeypatch, tmp_path
):
    first = corral.run(file := study_file(**KEPT | keys))
    assert len(rows_in(file)) == len(searched) > 0
    searched.clear()
    monkeypatch.setenv("CORRAL_STORE", str(tmp_path / "empty"))
    second = corral.run(file)
    assert searched == [] and second.simulated >= len(second.regret)
    assert all(table.equals(second.tables[name]) for name, table in first.tables.items())
    assert first.tables["picking"].empty


def test_with_a_plain_grid_it_measures_what_a_study_with_no_file_does(study_file):
    kept, plain = (corral.run(study_file(**each | {"search": None})) for each in (KEPT, SEARCHED))
    assert kept.regret.equals(plain.regret)


@pytest.mark.parametrize(
    ("change", "new"),
    [
        ({"runs": 5, "title": "Other"}, []),
        ({"masters": {"renamed": SMALL_STUDY["masters"]["corral"]}}, []),
        ({"horizons": [32, 48, 64]}, [("corral", 64)]),
        ({"masters": {"corral": {"kind": "corral", "eta": 0.3}}}, [("corral", 32), ("corral", 48)]),
        ({"environment": BAITS | {"bad_arm": True}}, [("corral", 32), ("corral", 48)]),
        ({"masters": SMALL_STUDY["masters"] | {"b": {"kind": "exp3"}}}, [("b", 32), ("b", 48)]),
    ],
)
def test_only_a_new_or_changed_learner_is_searched_for(change, new, study_file, searched):
    corral.run(file := study_file(**KEPT))
    before = rows_in(file)
    searched.clear()
    corral.run(study_file(**KEPT | change))
    assert searched == new
    assert all(row in rows_in(file) for row in before)
    assert len(rows_in(file)) == len(before) + len(new)


def test_other_seeds_and_sizes_use_the_file_and_leave_it_alone(study_file, searched):
    corral.run(file := study_file(**KEPT))
    before = rows_in(file)
    searched.clear()
    assert list(corral.run(file, seed=5).summary["instance"]) == [row["instance"] for row in before]
    corral.run(file, horizons=[32, 40])
    assert (searched, rows_in(file)) == ([("corral", 40)], before)


def test_a_typed_instance_is_played_until_a_search_finds_a_clearly_worse_one(study_file):
    corral.run(file := study_file(**STUBBORN))
    mild, worst = "{kind: phases, losses: [[0.25, 0.5]]}", "{kind: phases, losses: [[0, 0.995]]}"
    first, second = rows_in(file)
    rewrite(file, [first | {"instance": mild}, second | {"instance": worst}])
    assert list(corral.run(file).summary["mean"]) == pytest.approx([0.25 * 32, 0.995 * 48])
    with driving(plan := Plan(load_study(file)), None) as driver:
        driver.choose(again=True)
    plan.worst_cases.save()
    assert list(corral.run(file).summary["mean"]) == pytest.approx([32, 0.995 * 48])


@pytest.mark.slow
def test_an_edit_to_a_users_class_starts_a_search_and_a_comment_does_not(study_file, tmp_path):
    def regret(code):
        (tmp_path / "mine.py").write_text(code)
        return corral.run(file).summary["mean"].iloc[0], rows_in(file)[0]

    file = study_file(**STUBBORN | {"base_sets": {"band": [{"kind": "mine.py:Mine"}]}})
    level, row = regret(MINE)
    assert level == 32
    assert regret("# A comment.\n" + MINE) == (level, row)
    # On the stored instance, the other arm has no regret at all.
    level, other = regret(MINE.replace("return 1", "return 0"))
    assert level == 32 and other["instance"] != row["instance"]


@pytest.mark.parametrize(
    "change",
    [
        {"instance": "bait=9 gap=0.2 rival=1", "point": {}},
        {"instance": "bait=9 gap=0.2 rival=1", "point": {"bait": 7, "gap": 0.2, "rival": 1}},
        {"instance": "{kind: phases, losses: [[0, 1]]}"},
        {"instance": "{kind: phases, losses: [[0, 1, 2]]}"},
        {"instance": "{kind: phases, losses: [[0, 1, 1]]} starved=never"},
        {"tuning": {"eta": 0.5}},
    ],
)
def test_a_row_that_cannot_be_built_is_refused_and_kept(change, study_file):
    file = study_file(**KEPT | {"environment": PHASES})
    cases = (plan := Plan(load_study(file))).worst_cases
    cases.put(plan.study.learners[0], 32, plan.instances[32][0], None)
    cases.save()
    rewrite(file, rows := [rows_in(file)[0] | change])
    with pytest.raises(ValueError, match=r"cases.yaml: the row of corral .* delete it to search"):
        corral.run(file)
    assert rows_in(file) == rows


def test_another_kind_of_file_is_never_overwritten(study_file):
    before = (file := study_file(**KEPT | {"worst_cases": "study.yaml"})).read_text()
    with pytest.raises(ValueError, match="unknown key"):
        corral.run(file)
    assert file.read_text() == before


def test_a_copy_of_a_bundled_study_starts_from_the_bundled_rows(tmp_path):
    (copy := tmp_path / "mine.yaml").write_text(bundled_studies()["taper"].read_text())
    plan = Plan(load_study(copy, validated=False))
    assert plan.study.worst_cases.is_relative_to(tmp_path)
    assert all(map(plan.is_stored, plan.keys))


@settings(max_examples=30)
@given(
    st.lists(st.integers(1, 2**60), min_size=2, max_size=2).map(sorted),
    st.lists(st.floats(0, 1), min_size=9, max_size=9),
)
def test_any_instance_in_phases_comes_back_from_the_file_as_it_was(tmp_path_factory, ends, means):
    keys = {"environment": PHASES, "simulator": "leap", "horizons": [2**60]}
    keys["worst_cases"] = tmp_path_factory.mktemp("cases") / "cases.yaml"
    study = load_study(SMALL_STUDY | KEPT | keys, validated=False, warn=False)
    rounded = [int(float(end)) for end in ends]
    instance = study.environment.instance(rounded, np.reshape(means, (3, 1, 3)), 2**60)
    (cases := Plan(study).worst_cases).put(study.learners[0], 2**60, instance, None)
    cases.save()
    plan = Plan(study)
    (task,) = plan.stored(plan.keys[0])
    assert task.instance.digest == instance.digest


def test_an_instance_is_rescaled_as_shares_of_the_horizon_and_as_its_powers():
    baits, phases = Bait.model_validate(BAITS), WorstPhases.model_validate(PHASES)
    bait = baits.at(2**16, {"bait": 2**12, "gap": 0.5, "rival": 1})
    assert [each.label for each in picking.rescaled(baits, bait, 2**20, True)] == [
        f"bait={length} gap=0.5 rival=1" for length in (2**16, 2**15)
    ]
    on_the_grid = {each.label for each in picking.rescaled(baits, bait, 2**20, False)}
    assert on_the_grid == {"bait=8 gap=0.4 rival=1"}
    found = phases.instance([100], np.eye(3)[:2, None], 10**4)
    moved = picking.rescaled(phases, found, 10**6, True)
    assert [each.ends.tolist() for each in moved] == [[10**4, 10**6], [10**3, 10**6]]


def test_luck_seldom_replaces_a_row_and_a_real_gain_nearly_always_does():
    runs = np.random.default_rng(0).exponential(size=(1000, 2, 64))
    assert sum(picking.is_clearly_greater(*pair) for pair in runs) <= 5
    gain = 6 * math.sqrt(2 / 64)
    assert sum(picking.is_clearly_greater(new + gain, old) for new, old in runs) >= 980


def test_a_users_comments_outlast_a_new_row(study_file, tmp_path):
    corral.run(file := study_file(**KEPT))
    *kept, last, _ = (cases := tmp_path / "cases.yaml").read_text().splitlines()
    cases.write_text("\n".join(["# mine", *kept, f"{last} # and this"]))
    corral.run(file)
    assert len(rows_in(file)) == 2
    assert cases.read_text().splitlines()[:4] == [*kept[:2], "# mine", "# and this"]


def test_two_rows_for_one_experiment_are_refused(study_file):
    corral.run(file := study_file(**KEPT))
    rewrite(file, rows_in(file)[:1] * 2)
    with pytest.raises(ValueError, match=r"cases\[1\]: is a second row for corral at horizon 32"):
        corral.run(file)


def test_the_file_is_not_taken_for_a_study_beside_its_own(study_file, tmp_path):
    corral.run(file := study_file(**KEPT))
    assert (tmp_path / "cases.yaml").is_file()
    assert study_files_in(tmp_path) == [file]
