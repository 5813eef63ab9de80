"""A folder holds the files of one run, and nothing of the user's is lost."""

import pytest
from helpers import refusal, run

from corral.cli import main
from corral.report import folder, study_files
from corral.study.loading import load_study

pytestmark = pytest.mark.usefixtures("interpreted")

CLAIMS = {
    "c": {"statement": "s", "checks": [{"kind": "rate", "learner": "corral", "predicted": 1}]}
}


def contents(out):
    return {file.name: file.read_bytes() for file in out.iterdir()}


@pytest.mark.slow
def test_a_folder_that_is_used_again_holds_only_the_new_run(study_file, tmp_path):
    out = study_file(claims=CLAIMS, loss_ranges=[2, 4]).with_suffix("")
    run(out.with_suffix(".yaml"))
    assert {"claims.csv", "fits.csv", "stability.png"} < contents(out).keys()
    (out / "notes.txt").write_text("mine")
    run(study_file(horizons=[50], seed=1))
    run(study_file("fresh", horizons=[50], seed=1, title="study"))
    assert contents(out) == contents(tmp_path / "fresh") | {"notes.txt": b"mine"}


def test_a_run_that_fails_at_the_end_leaves_the_earlier_one_whole(
    study_file, monkeypatch, no_figures
):
    file = study_file()
    run(file)
    before = contents(file.with_suffix(""))
    monkeypatch.setattr(study_files, "_draw", lambda *_: open("/dev/null/full"))  # noqa: PTH123, SIM115
    assert main(
        ["run", str(file), "--out", str(file.with_suffix("")), "--seed", "1", "--jobs", "1"]
    )
    assert contents(file.with_suffix("")) == before


@pytest.mark.parametrize("linked", [False, True])
def test_the_studys_data_is_never_replaced(study_file, tmp_path, capsys, linked):
    (tmp_path / "out").mkdir()
    data = tmp_path / "out" / "claims.csv"
    data.write_text(content := "claim,statement,y\n1,a,a\n2,b,b\n3,c,c\n")
    if linked:
        (data := tmp_path / "data.csv").hardlink_to(tmp_path / "out" / "claims.csv")
    file = study_file(environment={"kind": "csv", "path": str(data), "label": "y"})
    assert "claims.csv: is an input of the study" in refusal(file, capsys)
    assert data.read_text() == content


@pytest.mark.parametrize("name", ["summary.csv", "regret.png"])
def test_another_file_of_the_users_is_never_replaced(study_file, tmp_path, capsys, name):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / name).write_text("mine")
    assert f"{name}: was not written by corral" in refusal(study_file(), capsys)
    assert contents(tmp_path / "out") == {name: b"mine"}


def test_nor_is_one_that_was_saved_among_earlier_results(study_file, tmp_path, capsys, no_figures):
    run(file := study_file("out"))
    copy = tmp_path / "out" / "instances.csv"
    copy.write_bytes(copy.with_name("summary.csv").read_bytes())
    assert "instances.csv: was not written by corral" in refusal(file, capsys)


def test_a_folder_with_no_listing_gets_one_and_loses_only_results(study_file, tmp_path, no_figures):
    (out := tmp_path / "out").mkdir()
    header = "base_set,learner,horizon\n"
    earlier = {"regret.csv": header, "trace.csv": header, "checks.csv": "", "sweep.png": "old"}
    own = {"curves.csv": header, "regret.tex": "mine", "notes.csv": header}
    for name, content in (earlier | own).items():
        (out / name).write_text(content)
    study_files.prepare(out, load_study(file := study_file("out")))
    assert set((out / folder.LISTING).read_text().split()) == earlier.keys()
    run(file)
    assert not {"trace.csv", "checks.csv", "sweep.png"} & contents(out).keys()
    assert {name: (out / name).read_text() for name in own} == own


def test_a_file_that_the_user_saves_during_a_run_is_kept(study_file, tmp_path, monkeypatch, caplog):
    theirs = tmp_path / "out" / "summary.csv"
    monkeypatch.setattr(study_files, "_draw", lambda *_: theirs.write_text("mine"))
    run(study_file("out"))
    assert theirs.read_text() == "mine"
    assert f"{theirs} is your own, and is kept." in caplog.messages


def test_figures_are_drawn_again_only_if_they_would_differ(study_file, monkeypatch, interpreted):
    titles = []

    def draw(tables, title, staging):
        titles.append(title)
        (staging / "regret.png").write_text(f"{title} {len(tables['regret'])}")

    def figure_of(**keys):
        run(file := study_file(**keys))
        return file.with_suffix("") / "regret.png"

    monkeypatch.setattr(study_files, "_draw", draw)
    assert [figure_of(title="A").read_text() for _ in range(2)] == ["A 48"] * 2
    assert titles == ["A"]
    assert figure_of(title="B").read_text() == "B 48"
    figure_of(title="B", runs=2).write_text("damaged")
    assert figure_of(title="B", runs=2).read_text() == "B 24"
