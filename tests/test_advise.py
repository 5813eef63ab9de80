"""corral advise, on files whose answers are known."""

import numpy as np
import pandas as pd
import pytest
from helpers import rng

import corral
from corral.cli import main
from corral.data.tables import read_table

# One group, so that its loops are compiled once.
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("advise")]


def table(rows=1500, shares=(1, 1, 1), seed=0):
    draws = rng(seed)
    classes = draws.choice(3, rows, p=np.divide(shares, sum(shares)))
    features = 2 * np.eye(4)[classes] + draws.normal(size=(rows, 4))
    return pd.DataFrame(features.round(3), columns=[*"abcd"]).assign(
        plan=np.array([*"xyz"])[classes]
    )


def advise(data, tmp_path, **options):
    data.to_csv(tmp_path / "data.csv", index=False)
    return corral.advise(tmp_path / "data.csv", "plan", shuffles=5, progress=False, **options)


def test_a_sorted_file_gets_the_same_advice(tmp_path):
    shuffled, by_label = (advise(each, tmp_path) for each in (table(), table().sort_values("plan")))
    pd.testing.assert_frame_equal(shuffled.ranking, by_label.ranking)
    assert (
        shuffled.leaders and "corral.auto(arms=3" in shuffled.code and shuffled.classes == [*"xyz"]
    )
    assert 0.12 < shuffled.ranking["loss"][0] < 0.2  # the best possible rule errs on 0.134
    assert "simulates bandit feedback" in repr(shuffled)


@pytest.mark.parametrize("shares", [(1, 1, 1), (8, 1, 1)])
def test_permuted_labels_have_no_winner(tmp_path, shares):
    data = table(shares=shares)
    advice = advise(data.assign(plan=rng(1).permutation(data["plan"])), tmp_path)
    assert advice.leaders == [] and "no winner" in advice.recommendation


def test_few_rows_are_said_to_be_too_few(tmp_path):
    assert "too few to tell" in advise(table(25), tmp_path).recommendation


def test_the_command_writes_a_study_that_repeats_it_and_spares_other_files(tmp_path, capsys):
    table(200).assign(id=range(200)).to_csv(
        tmp_path / "data.csv", sep=";", index=False, decimal=","
    )
    out, again = tmp_path / "out", tmp_path / "again"
    command = ["advise", f"{tmp_path}/data.csv", "--label", "Plan", "--ignore", "id", "--jobs", "1"]
    command += ["--decimal", ",", "--shuffles", "3", "--rows", "150", "--out", str(out)]
    assert main(command) == 0 and (out / "ranking.png").exists()
    assert main(["run", str(out / "study.yaml"), "--out", str(again), "--jobs", "1"]) == 0
    assert "Simulated 0 new runs" in capsys.readouterr().out
    means = read_table(again / "regret.csv").groupby("learner")["regret"].mean() / 150
    ranking = read_table(out / "ranking.csv")
    assert list(ranking["loss"]) == pytest.approx(list(means[ranking["learner"]]))
    (out / "study.yaml").write_text("mine")
    assert main(command) == 1 and (out / "study.yaml").read_text() == "mine"


@pytest.mark.parametrize(
    ("values", "options", "words"),
    [(1400, {}, "too much memory"), (700, {"shuffles": 1000}, "use --rows 2")],
)
def test_a_file_that_is_too_wide_is_refused_with_the_remedy(tmp_path, values, options, words):
    table().assign(e=[f"k{k % values}" for k in range(1500)]).to_csv(
        tmp_path / "a.csv", index=False
    )
    with pytest.raises(ValueError, match=f"{words}.*ignore some columns"):
        corral.advise(tmp_path / "a.csv", "plan", **options)


def test_too_many_columns_are_refused_before_any_is_encoded(tmp_path):
    wide = pd.DataFrame({f"x{k}": ["1", "oops", "2", "3"] for k in range(1100)})  # each is faulty
    wide.assign(plan=[*"abcd"]).to_csv(tmp_path / "a.csv", index=False)
    with pytest.raises(ValueError, match=r"at least 1,101 features.*ignore some columns"):
        corral.advise(tmp_path / "a.csv", "plan")


def test_a_column_that_numbers_the_rows_cannot_give_the_label_away(tmp_path, caplog):
    data = table(100).sort_values("plan").assign(id=range(7, 107))
    with pytest.raises(ValueError, match="'id' seems to number the rows"):
        advise(data.sample(frac=1, random_state=0), tmp_path)
    advise(data.sample(frac=1, random_state=0).assign(id=np.arange(100) ** 2), tmp_path)
    assert "'id' seems to number the rows" in caplog.text
