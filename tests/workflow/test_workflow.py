"""The workflow, in a copy of the project that has one small study."""

import base64
import hashlib
import json
import os
import re
import shutil
import signal
import sys
import time
from pathlib import Path

import pandas as pd
import pytest
from helpers import SMALL_STUDY, run
from project import ROOT, STUDY, Project, rules_in

import corral
from common import project as planning
from common.environments import Environments, read_environments
from common.stamps import stamp_of
from corral.claims import other_seeds
from corral.core.errors import UserError
from corral.data.tables import read_table

PLAYING = {"environments", "runs", "fits"}
DRAWING = {"figures", "publish_figure", "publish", "report", "costs"}
JUDGING = {"verdicts", "publish_file"}


def new_runs(project):
    logs = project.folder.glob("results/logs/small/runs/*.log")
    return sum(int(re.match(r"Simulated (\d+)", log.read_text())[1]) for log in logs)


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


pytestmark = [
    pytest.mark.slow,
    pytest.mark.xdist_group("workflow"),
    pytest.mark.usefixtures("interpreted"),
]


def test_a_killed_run_resumes_to_the_tables_that_corral_run_gives(project, tmp_path):
    run(shutil.copytree(project.study.parent, tmp_path / "local") / "small.yaml")
    for table in "regret.csv", "summary.csv", "fits.csv", "claims.csv":
        resumed = project.folder / "results" / "small" / table
        assert resumed.read_bytes() == (tmp_path / "local" / "small" / table).read_bytes()


def test_draws_a_figure_and_fills_in_the_readme(project):
    assert (project.folder / "figures" / "small.png").read_bytes().startswith(b"\x89PNG")
    assert (project.folder / "figures" / "small.pdf").read_bytes().startswith(b"%PDF")
    gallery = (project.folder / "figures" / "README.md").read_text()
    assert "![small](small.png)" in gallery and "(../notebooks/regret.ipynb)" in gallery
    assert not re.search(r"(?<!\\)<script", gallery)
    assert "| sublinear | It learns | at most 3/2 |" in (project.folder / "README.md").read_text()


def test_the_executed_notebook_is_valid_and_shows_its_figure(project):
    import nbformat

    nbformat.validate(book := nbformat.read(project.folder / "results/notebooks/small.ipynb", 4))
    outputs = (output for cell in book.cells for output in cell.get("outputs", ()))
    (shown,) = (each["data"] for each in outputs if "image/png" in each.get("data", ()))
    assert (
        base64.b64decode(shown["image/png"]) == (project.folder / "figures/small.png").read_bytes()
    )
    assert book.metadata.papermill.parameters["studies"] == ["small"]


def test_the_report_stands_alone_and_keeps_labels_as_text(project):
    page = (project.folder / "results" / "report.html").read_text()
    assert "<script" not in page
    assert "&lt;script&gt;alert(1)&lt;/script&gt; $(touch pwned) {x} &#39;q&#39; alone" in page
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
    assert "| zealous |" in readme
    assert not re.search(r"(?<!\\)<script", readme)


def test_snakemake_s_own_report_works(project, tmp_path):
    project.snakemake("--report", str(tmp_path / "own.html"))
    assert "small.png" in (tmp_path / "own.html").read_text()


def test_a_second_call_does_nothing(project):
    assert "Nothing to be done" in project.snakemake()


def test_another_name_for_python_or_another_folder_reruns_nothing(project, tmp_path):
    python = Path(sys.executable)
    other = python.with_name("python3" if python.name == "python" else "python")
    assert "Nothing to be done" in project.snakemake("--dry-run", python=other)
    moved = project.copy_to(tmp_path / "moved", redate_source=True)
    assert "Nothing to be done" in moved.snakemake("--dry-run")


def test_copied_results_never_pass_for_those_of_another_seed(project, tmp_path):
    twin = project.copy_to(tmp_path / "copy")
    regret = twin.folder / "results" / "small" / "regret.csv"
    before = regret.read_bytes()
    twin.snakemake("results/small/regret.csv", "--config", "seed=7")
    run(shutil.copytree(project.study.parent, tmp_path / "local") / "small.yaml", "--seed", "7")
    assert before != regret.read_bytes() == (tmp_path / "local/small/regret.csv").read_bytes()

    shutil.rmtree(twin.folder / ".snakemake")
    twin.snakemake("results/small/regret.csv")
    assert regret.read_bytes() == before
    assert new_runs(twin) == 0


def test_outputs_that_git_put_back_are_made_again(project, tmp_path):
    twin, names = project.copy_to(tmp_path / "copy"), ("figures/small.png", "results/claims.csv")
    for name in names:
        (twin.folder / name).write_text("as git had it")
    twin.edit("README.md", "It learns", "as git had it")
    twin.snakemake("results/published.txt")
    for name in *names, "README.md":
        assert (twin.folder / name).read_bytes() == (project.folder / name).read_bytes()
    (twin.folder / names[0]).write_text("as git had it")
    twin.snakemake("talk")
    assert (twin.folder / names[0]).read_bytes() == (project.folder / names[0]).read_bytes()


def test_a_dry_run_writes_nothing_and_would_draw_a_committed_figure_again(tmp_path):
    def files():
        caches = {"__pycache__", ".snakemake"}  # Python's own, and Snakemake's
        found = (file for file in tmp_path.rglob("*") if caches.isdisjoint(file.parts))
        return {file: file.read_bytes() for file in found if file.is_file()}

    project = Project(tmp_path)
    (tmp_path / "figures").mkdir()
    (tmp_path / "figures" / "small.png").write_text("as git had it")
    before = files()
    output = project.snakemake("--dry-run", "figures/small.png", "--config", "seed=7")
    assert rules_in(output) == PLAYING | {"figures", "publish_figure"}
    assert files() == before and not (tmp_path / "results").exists()


def test_the_rules_of_the_card_each_feed_the_next(project):
    graph = project.snakemake("--rulegraph")
    names = dict(re.findall(r'(\d+)\[label = "(\w+)"', graph))
    edges = {(names[a], names[b]) for a, b in re.findall(r"(\d+) -> (\d+)", graph)}
    assert {("environments", "runs"), ("runs", "fits"), ("fits", "figures")} <= edges


def test_a_job_refuses_instances_that_were_built_before_an_edit(monkeypatch, tmp_path):
    monkeypatch.chdir((project := Project(tmp_path)).folder)
    project.use_data()
    study = planning.Project({"presets": {"default": {}}}).study("small")
    Environments(stamp_of(study), [], []).write(file := tmp_path / "built")
    assert read_environments(file, study).setups == []
    project.edit("config/studies/data.csv", "2,a", "2,b")
    with pytest.raises(UserError, match="edited while this job waited"):
        read_environments(file, study)


def test_snakemakes_lint_is_clean(project):
    assert "good condition" in project.snakemake("--lint")


def test_the_conda_environment_is_made_again_when_the_pins_change():
    pins = hashlib.sha256((ROOT / "requirements.txt").read_bytes()).hexdigest()
    assert pins in (ROOT / "workflow" / "envs" / "corral.yaml").read_text()


def test_the_talk_plays_no_other_study(project, tmp_path):
    twin = project.copy_to(tmp_path / "copy")
    twin.add_study("other", SMALL_STUDY)
    assert rules_in(twin.snakemake("talk")) == {"talk", "talk_verdicts"}
    assert list(read_table(twin.folder / "results" / "talk.csv")["claim"]) == ["zealous"]


def test_a_verdict_under_another_seed_counts_until_its_study_changes(project, tmp_path):
    def claim():
        twin.snakemake("results/claims.csv")
        return read_table(twin.folder / "results/claims.csv").set_index("claim").loc["sublinear"]

    twin = project.copy_to(tmp_path / "twin")
    twin.edit("config/figures.yaml", "{}", "{verdicts: {notebook: verdicts}}")
    assert "a seed other than 0" in twin.snakemake("repeat", status=1)
    twin.snakemake("repeat", "--config", "seed=5", "folder=output/five")
    record = read_table(twin.folder / "results/other_seeds.csv")
    assert record[["claim", "seed"]].values.tolist() == [["sublinear", 5], ["zealous", 5]]
    twin.edit("results/other_seeds.csv", "5,reproduced", "5,not reproduced")
    twin.edit(twin.study, "It learns", "It does learn")
    lowered = claim()
    assert lowered["verdict"] == "inconclusive"
    assert lowered["other_seeds"] == (
        "It is not reproduced under seed 5. Under seed 0 alone it is reproduced."
    )
    twin.snakemake("figures/verdicts.png")
    drawn = twin.folder / "results" / "notebooks" / "verdicts.ipynb"
    table = json.loads(drawn.read_bytes())["metadata"]["papermill"]["parameters"]["table"]
    assert (twin.folder / table).read_bytes() == (twin.folder / "results/claims.csv").read_bytes()
    twin.edit(twin.study, "predicted: 3/2", "predicted: 7/4")
    assert list(claim()[["verdict", "other_seeds"]]) == ["reproduced", ""]


def test_a_repeat_of_part_of_a_claim_cannot_raise_its_verdict():
    claims = pd.DataFrame([{"claim": "c", "study": "a b", "seed": 0, "verdict": "not reproduced"}])
    record = pd.DataFrame({"claim": "c", "study": ["a", "b"], "seed": 5, "verdict": "reproduced"})
    claims, record = claims.assign(other_seeds=""), record.assign(constant_dependent=False)
    assert other_seeds.lowered(claims, record[:1])["verdict"][0] == "not reproduced"
    assert other_seeds.lowered(claims, record)["verdict"][0] == "inconclusive"


def test_a_study_on_request_runs_only_when_it_is_named(project, monkeypatch):
    monkeypatch.chdir(project.folder)
    config = {"presets": {"default": {}}, "on_request": ["small"]}
    assert planning.Project(config).studies == []
    assert planning.Project(config | {"studies": "small"}).studies == ["small"]


@pytest.mark.parametrize(
    ("file", "old", "new", "rules"),
    [
        ("config/studies/small.yaml", "runs: 3", "runs: 3 # a comment", set()),
        ("config/studies/small.yaml", "It learns", "It does", {"fits"} | JUDGING | DRAWING),
        ("src/corral/algorithms/bases/ucb.py", "sqrt(2", "sqrt(3", PLAYING | JUDGING | DRAWING),
        ("src/corral/report/plots/style.py", "3.4", "3.5", DRAWING),
    ],
)
def test_an_edit_reruns_just_the_rules_that_depend_on_it(project, tmp_path, file, old, new, rules):
    twin = project.copy_to(tmp_path / "copy")
    twin.edit(file, old, new)
    assert rules_in(twin.snakemake("--dry-run")) == rules


def test_an_edit_plays_just_the_runs_that_depend_on_it(project, tmp_path):
    twin = project.copy_to(tmp_path / "copy")
    twin.edit(twin.study, "eta: 0.1", "eta: 0.2")
    twin.snakemake("results/small/regret.csv")
    assert new_runs(twin) == 3 * 3  # CORRAL's, and not those of its bases alone


def test_a_users_class_is_run_again_by_every_call_and_named_if_it_fails(tmp_path):
    project = Project(tmp_path)
    project.edit("config/studies/small.yaml", "{kind: ucb}", "{kind: mine.py:Mine, label: ucb}")
    project.edit("config/studies/mine.py", "return 0", "return int(open('arm.txt').read())")
    (tmp_path / "arm.txt").write_text("0")
    flags = "results/small/regret.csv", "--config", "compiled=False"
    project.snakemake(*flags)
    (tmp_path / "arm.txt").write_text("7")
    assert "Mine proposed 7 in round 1" in project.snakemake(*flags, status=1)


def test_a_study_that_leaps_goes_through_the_workflow_compiled_ahead(tmp_path):
    project = Project(tmp_path, compiles=True)
    leaping = {"simulator": "leap", "horizons": [2**40], "alone": False}
    project.study.write_text(json.dumps(SMALL_STUDY | leaping))
    project.edit("config/jobs.yaml", "jobs_of", "compile_together: {all: [small]}\njobs_of")
    project.snakemake("results/small/regret.csv")
    (build,) = tmp_path.glob("src/corral/compiler/__pycache__/*.nbc")
    assert build.stat().st_mtime <= (tmp_path / "results" / "builds" / "all.txt").stat().st_mtime
    found = read_table(tmp_path / "results" / "small" / "regret.csv")
    assert set(found["simulator"]) == {"leap"}
    assert list(found["regret"]) == pytest.approx(list(corral.run(project.study).regret["regret"]))

    project.add_study("other", SMALL_STUDY)
    project.edit("config/jobs.yaml", "[small]}", "[small, other]}")
    project.edit("src/corral/algorithms/masters/corral.py", "*= self.beta", "/= self.beta")
    output = project.snakemake("--dry-run", "results/small/regret.csv")
    assert rules_in(output) == PLAYING


def test_a_learner_past_a_limit_fails_the_run_after_the_others_are_written(tmp_path):
    project = Project(tmp_path)
    project.study.write_text(json.dumps(SMALL_STUDY | {"simulator": "leap"}))
    project.edit("src/corral/core/limits.py", "MAX_LEAPS = 2**25", "MAX_LEAPS = 3")
    output = project.snakemake("results/small/regret.csv", status=1)
    assert "corral, on 'bernoulli' at horizon" in output and "Traceback" not in output
    assert read_table(tmp_path / "results/small/regret.csv")["learner"].nunique() == 3
    again = project.snakemake("results/small/regret.csv", status=1)
    assert "corral, on 'bernoulli' at horizon" in again and rules_in(again) == {"fits"}


def test_data_among_the_results_is_not_replaced(tmp_path):
    project = Project(tmp_path)
    (tmp_path / "results").mkdir()
    shutil.copy(project.study.with_name("data.csv"), tmp_path / "results" / "claims.csv")
    project.use_data("results/claims.csv")
    assert "claims.csv: is an input of small" in project.snakemake(status=1)


def test_a_bad_study_stops_the_workflow_with_one_message(tmp_path):
    project = Project(tmp_path)
    project.study.with_name("bad.yaml").write_text(
        STUDY.replace("0.1", "-1").replace("  small:", "  b:")
    )
    output = project.snakemake(status=1)
    assert "bad.yaml: masters.corral.eta: should be greater than 0" in output
    assert "Traceback" not in output


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"preset": "defualt"}, "did you mean 'default'"),
        ({"sed": 7}, "did you mean 'seed'"),
        ({"studies": "smal"}, "did you mean 'small'"),
        ({"always_played": ["smal"]}, "did you mean 'small'"),
        ({"play": "some"}, "'default', 'all' or 'none'"),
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
        planning.Project({"presets": {"default": {}}} | config).figures  # noqa: B018


def test_the_command_line_can_change_a_preset(monkeypatch, tmp_path):
    monkeypatch.chdir(Project(tmp_path).folder)
    config = {
        "presets": {"long": {"more_horizons": 2}},
        "preset": "long",
        "runs_factor": 2,
        "seed": 7,
    }
    study = planning.Project(config).study("small")
    assert (study.horizons[-3:], study.runs, study.seed) == ([256, 1024, 4096], 6, 7)
