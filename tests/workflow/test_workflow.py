"""The workflow, in a copy of the project that has one small study."""

import json
import os
import re
import shutil
import signal
import time

import pytest
from helpers import run
from project import ROOT, STUDY, Project

from corral.core.errors import UserError
from corral.files.tables import read_table
from corral.workflow.jobs import Workflow


def pending_after(project, file, old, new):
    """The rules, and the batches of runs, that an edit would rerun."""
    path = project.folder / file
    before = path.read_text()
    assert old in before
    path.write_text(before.replace(old, new, 1))
    try:
        output = project.snakemake("--dry-run")
    finally:
        path.write_text(before)
    return (
        set(re.findall(r"^(?:local)?rule (\w+):", output, re.MULTILINE)) - {"all"},
        set(re.findall(r"batch=(corral|alone-[a-z]+)", output)),
    )


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A finished run, which was killed once on its way."""
    project = Project(tmp_path_factory.mktemp("a project"))
    process = project.start()
    while len(list(project.folder.glob("results/logs/small/runs/*.log"))) < 2:
        assert process.poll() is None, process.stdout.read()
        time.sleep(0.02)
    os.killpg(process.pid, signal.SIGKILL)
    process.communicate()
    assert not (project.folder / "results" / "small" / "regret.csv").exists()
    for log in project.folder.glob("results/logs/small/runs/*.log"):
        output = project.folder / "results" / "small" / "runs" / f"{log.stem}.json"
        if not output.exists():
            output.write_text("[{")  # as if it had been killed while writing
    project.snakemake("--unlock")
    project.snakemake()
    return project


pytestmark = pytest.mark.xdist_group("workflow")


def test_a_killed_run_resumes_to_the_tables_that_corral_run_gives(project, tmp_path):
    run(shutil.copytree(project.study.parent, tmp_path / "local") / "small.yaml")
    for table in "regret.csv", "summary.csv", "fits.csv", "claims.csv":
        resumed = project.folder / "results" / "small" / table
        assert resumed.read_bytes() == (tmp_path / "local" / "small" / table).read_bytes()


def test_draws_a_figure_and_fills_in_the_readme(project):
    assert (project.folder / "figures" / "small.png").read_bytes().startswith(b"\x89PNG")
    assert (project.folder / "figures" / "small.pdf").read_bytes().startswith(b"%PDF")
    assert "| sublinear | It learns | at most 1 |" in (project.folder / "README.md").read_text()


def test_the_report_stands_alone_and_keeps_labels_as_text(project):
    page = (project.folder / "results" / "report.html").read_text()
    assert "<script" not in page
    assert "&lt;script&gt;alert(1)&lt;/script&gt; $(touch pwned) {x} &#x27;q&#x27; alone" in page
    assert re.findall(r'(?:src|href)="(?!#)(.{10})', page) == ["data:image"]
    assert all(
        word in page for word in ("It learns", "eta = 0.1", "Root seed 0", "numba", "commit")
    )
    assert not (project.folder / "pwned").exists()


def test_the_report_opens_on_its_figure_and_gives_the_claims_in_the_order_of_the_topics(project):
    page = (project.folder / "results" / "report.html").read_text()
    parts = "<img", "<table", "<h3>First", "claim zealous is", "passes too", "claim sublinear is"
    assert [page.index(part) for part in parts] == sorted(page.index(part) for part in parts)
    claims = read_table(project.folder / "results" / "claims.csv")
    assert list(claims["verdict"]) == ["consistent", "reproduced"]
    readme = (project.folder / "README.md").read_text()
    assert "The claim zealous is **consistent**" in readme
    assert not re.search(r"(?<!\\)<script", readme)


def test_snakemake_s_own_report_works(project, tmp_path):
    project.snakemake("--report", str(tmp_path / "own.html"))
    assert "small.png" in (tmp_path / "own.html").read_text()


def test_a_second_call_does_nothing(project):
    assert "Nothing to be done" in project.snakemake()


EVERY_BATCH = {"corral", "alone-script", "alone-ucb", "alone-mine"}


@pytest.mark.parametrize(
    ("file", "old", "new", "batches", "first_rule"),
    [
        ("config/studies/small.yaml", "eta: 0.1", "eta: 0.2", {"corral"}, "simulate"),
        ("config/studies/data.csv", "2,a", "2,b", EVERY_BATCH, "environments"),
        ("config/studies/mine.py", "0", "1", {"corral", "alone-mine"}, "simulate"),
        ("config/studies/small.yaml", "predicted: 1", "predicted: 2", set(), "tables"),
        ("src/corral/bases/ucb.py", "sqrt(2", "sqrt(3", {"corral", "alone-ucb"}, "simulate"),
        ("src/corral/masters/log_barrier.py", "1e-6", "1e-7", {"corral"}, "simulate"),
        ("src/corral/engine/game.py", "0.0", "1.0", EVERY_BATCH, "simulate"),
        ("src/corral/plots/style.py", "3.4", "3.5", set(), "figure"),
    ],
)
def test_an_edit_reruns_just_what_depends_on_it(project, file, old, new, batches, first_rule):
    order = ["environments", "simulate", "tables", "claims", "pages", "figure", "report_page"]
    rules, rerun = pending_after(project, file, old, new)
    assert rerun == batches
    assert rules == set(order[order.index(first_rule) :])


def test_a_failing_class_is_named_on_the_console(tmp_path):
    project = Project(tmp_path)
    mine = project.study.with_name("mine.py")
    mine.write_text(mine.read_text().replace("return 0", "return 7"))
    assert "Mine proposed 7 in round 1" in project.snakemake(status=1)


def test_a_bad_study_stops_the_workflow_with_one_message(project):
    bad = project.study.with_name("bad.yaml")
    bad.write_text(STUDY.replace("0.1", "-1"))
    try:
        output = project.snakemake(status=1)
    finally:
        bad.unlink()
    assert "bad.yaml: masters.corral.eta: should be greater than 0" in output
    assert "Traceback" not in output


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"preset": "defualt"}, "did you mean 'default'"),
        ({"sed": 7}, "did you mean 'seed'"),
        ({"studies": "smal"}, "did you mean 'small'"),
        (
            {
                "figures": {
                    "f": {"notebook": "regret", "studies": ["small"], "parameters": {"slope": 1}}
                }
            },
            "figures.f.parameters.slope: unknown parameter 'slope'; did you mean 'slopes'",
        ),
    ],
)
def test_bad_settings_are_refused(project, monkeypatch, config, message):
    monkeypatch.chdir(project.folder)
    with pytest.raises(UserError, match=message):
        Workflow({"presets": {"default": {}}} | config)


def test_the_command_line_can_change_a_preset(project, monkeypatch):
    monkeypatch.chdir(project.folder)
    config = {
        "presets": {"long": {"more_horizons": 2}},
        "preset": "long",
        "runs_factor": 2,
        "seed": 7,
    }
    study = Workflow(config).studies["small"]
    assert (study.horizons[-3:], study.runs, study.seed) == ([256, 1024, 4096], 6, 7)


@pytest.mark.parametrize("notebook", sorted(ROOT.glob("notebooks/*.ipynb")), ids=lambda p: p.stem)
def test_notebooks_are_stored_without_outputs(notebook):
    assert not any(cell.get("outputs") for cell in json.loads(notebook.read_bytes())["cells"])
