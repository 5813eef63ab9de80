"""Tracked tables stand in for a study's runs while their stamp matches, and at no other time."""

import re

import pytest
from helpers import SMALL_STUDY
from pandas.testing import assert_frame_equal
from project import Project, rules_in

from corral.analysis import TABLES
from corral.data.tables import read_table

pytestmark = [
    pytest.mark.slow,
    pytest.mark.xdist_group("restoring"),
    pytest.mark.usefixtures("interpreted"),
]

CHECK = {"kind": "at_most", "learner": "corral", "predicted": 2}
BAITS = SMALL_STUDY | {
    "environment": {"kind": "bait", "grids": [{"gaps": [0.01], "rival": 1, "baits": [0]}]},
    "search": {"points": 3, "runs": 1},
    "worst_cases": "worst-cases/baits.yaml",
    "alone": False,
    "claims": {"new": {"statement": "s", "checks": [CHECK]}},
    "figures": {},
}
CASES = "config/studies/worst-cases/baits.yaml"


def table_of(project, study, name):
    return (project.folder / "results" / study / f"{name}.csv").read_bytes()


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A cold run that found no tracked tables. Its one figure is that of the verdicts."""
    project = Project(tmp_path_factory.mktemp("played"))
    project.add_study("baits", BAITS)
    project.edit("config/figures.yaml", "{}", "{verdicts: {notebook: verdicts}}")
    project.edit("config/figures.yaml", "figures:", "figures_on_request: [small]\nfigures:")
    project.edit("config/config.yaml", "[small]", "[baits]")
    assert "Played (2): baits, small." in project.snakemake("--config", "play=all")
    return project


@pytest.fixture(scope="module")
def restored(played, tmp_path_factory):
    """The default run in a fresh clone of it."""
    clone = played.clone_to(tmp_path_factory.mktemp("restored") / "clone")
    clone.said = clone.snakemake()
    return clone


def test_a_fresh_clone_plays_the_list_restores_the_rest_and_says_which(restored):
    assert "Played (1): baits.\nRestored from tables/ (1): small." in restored.said
    page = re.sub("<.*?>", "", (restored.folder / "results" / "report.html").read_text())
    assert "Played here: baits." in page and "whose stamps match: small." in page


def test_every_table_is_the_same_whether_it_was_searched_for_played_or_restored(played, restored):
    for name in TABLES:
        for study in "baits", "small":
            assert table_of(restored, study, name) == table_of(played, study, name)
    changed = {name for name, text in restored.tracked().items() if text != played.tracked()[name]}
    assert changed == {"results/costs.csv"}


def test_a_stored_worst_case_is_not_searched_for_again(played, restored):
    logs = [each.folder / "results/logs/baits/environments.log" for each in (played, restored)]
    assert ["Simulated 0 new runs" in log.read_text() for log in logs] == [False, True]


def test_a_second_call_does_nothing_after_playing_or_restoring(played, restored):
    assert "Nothing to be done" in played.snakemake()
    assert "Nothing to be done" in restored.snakemake()


def test_play_all_plays_what_was_restored(restored):
    output = restored.snakemake("--dry-run", "--config", "play=all")
    assert "Playing small" in output and "Playing baits" not in output


def test_each_column_of_costs_is_that_of_its_own_cold_run(played, restored):
    before, after = (read_table(e.folder / "results/costs.csv") for e in (played, restored))
    assert list(after["cpu_seconds"]) == list(before["cpu_seconds"])
    for project, costs, column in (played, before, "cpu"), (restored, after, "default"):
        seconds = costs.set_index("study")[f"{column}_seconds"]
        logs = (log for log in project.folder.glob("results/logs/**/*.log") if log.stem != "costs")
        said = re.findall(r"([\d.]+) CPU seconds", "".join(log.read_text() for log in logs))
        assert seconds.drop("(snakemake)").sum() == pytest.approx(sum(map(float, said)))
        assert seconds["(snakemake)"] > 0
        assert (seconds["small"] > 0) == (project is played)


def test_an_edited_study_is_played_and_play_none_refuses_it(played, tmp_path):
    clone = played.clone_to(tmp_path / "clone")
    assert not rules_in(clone.snakemake("--dry-run", "--config", "play=none")) & {"runs", "fits"}
    clone.edit(clone.study, "eta: 0.1", "eta: 0.2")
    assert "Playing small" in clone.snakemake("--dry-run")
    refusal = clone.snakemake("--config", "play=none", status=1)
    assert "tables/small: the tracked tables are out of date (these have changed: keys)" in refusal
    assert "Traceback" not in refusal


def test_restored_tables_take_new_wording_just_as_played_ones_do(played, tmp_path):
    both = played.clone_to(tmp_path / "clone"), played.copy_to(tmp_path / "copy")
    for project, rule in zip(both, ("restore", "fits"), strict=True):
        project.edit(project.study, "It learns,", "It does learn, note: A note.,")
        project.edit(project.study, "source: talk", "source: talk\n    note: Another.")
        assert rules_in(project.snakemake("results/small/checks.csv")) == {rule}
    for name in "checks", "claims":
        reworded, refitted = (project.folder / f"results/small/{name}.csv" for project in both)
        assert_frame_equal(read_table(reworded), read_table(refitted))
    assert "Another. Its control does not clearly fail." in reworded.read_text()


def test_a_partial_run_leaves_every_tracked_file_as_it_was(played, tmp_path):
    clone = played.clone_to(tmp_path / "clone")
    before = clone.tracked()
    assert "figures/verdicts.png" in before
    assert "Played (1): small." in clone.snakemake("--config", "studies=small")
    assert clone.tracked() == before

    clone.edit("config/studies/baits.yaml", '"scale": 1', '"scale": 2')
    clone.edit("config/figures.yaml", "[small]", "[small, verdicts]")
    before = clone.tracked()
    assert "No tracked file was replaced" in clone.snakemake("--config", "studies=baits", "seed=7")
    assert clone.tracked() == before
    assert list(read_table(clone.folder / "results/built/claims.csv")["seed"]) == [7]


def test_a_search_finds_worse_cases_which_the_next_run_plays(played, tmp_path):
    twin = played.copy_to(tmp_path / "copy")
    cases = twin.folder / CASES
    easy = "instance: bait=0 gap=0.01 rival=1, key"
    cases.write_text(re.sub(r"instance: .*, key", easy, cases.read_text()))
    twin.edit("config/studies/baits.yaml", '"runs": 4', '"runs": 200')
    said = twin.snakemake("search", "--config", "studies=baits")
    assert re.search("baits: [1-3] of 3 worst cases are new", said)
    assert "searches: 1" in cases.read_text()
    assert "Playing baits" in twin.snakemake("--dry-run")
    assert "published sizes" in twin.snakemake("search", "--config", "runs_factor=2", status=1)
