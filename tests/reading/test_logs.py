"""Reading a bandit log, and ranking learners on it."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from helpers import Listening, new_game, rng

import corral
from corral.advice import files
from corral.advice.answers import is_decided_warm
from corral.advice.evidence import warn_of_odd_propensities
from corral.advice.learners import NO_CONTEXT, band, deployment, lines_to_warm
from corral.advice.replay import Replay, floored, thinned
from corral.cli import main
from corral.compiler import jit
from corral.core.seeds import stream
from corral.data.logs import read_log
from corral.environments.labelled import classification
from corral.environments.own_data import Csv
from corral.environments.public_data import load
from corral.simulate.specs import BaseSpec

compiles = pytest.mark.xdist_group("advise")
FLAGS = ["--action", "Shown", "--reward", "click", "--propensity", "chance", "--jobs", "1"]


def logged(features, losses, rows, skew=0.0, seed=0):
    """A log of random rows, whose policy leans to the best arm if it has a `skew`."""
    draws, arms = rng(seed), losses.shape[1]
    picked = draws.integers(len(losses), size=rows)
    law = (1 - skew) / arms + skew * np.eye(arms)[losses[picked].argmin(axis=1)]
    actions = (law.cumsum(axis=1) < draws.random((rows, 1))).sum(axis=1)
    return (
        pd.DataFrame(features[picked])
        .add_prefix("x")
        .assign(action=actions, loss=losses[picked, actions], propensity=law[range(rows), actions])
    )


def simple(rows=3000, **options):
    features = rng(1).normal(size=(5000, 3)).round(3)
    return logged(features, 1.0 - np.eye(3)[features.argmax(axis=1)], rows, **options)


def as_saved(log):
    shown = np.array(["news", "sport", "weather"])[log["action"]]
    return log.filter(like="x").assign(shown=shown, click=1 - log["loss"], chance=log["propensity"])


def read(source, **keys):
    return read_log(source, "shown", "click", None, "chance", **keys)


@pytest.mark.parametrize(
    ("name", "save", "keys"),
    [
        ("a.csv", lambda t, f: t.to_csv(f), {}),
        ("a.csv.gz", lambda t, f: t.to_csv(f, index=False, sep="\t"), {}),
        ("a.csv", lambda t, f: t.to_csv(f, index=False, sep=";", decimal=","), {"decimal": ","}),
        (
            "a.csv",
            lambda t, f: t.rename(columns=str.upper).to_csv(f, index=False, encoding="utf-8-sig"),
            {},
        ),
        (
            "a.csv",
            lambda t, f: f.write_text(
                "My log\n\n" + t.to_csv(index=False).replace("\n", "\r\n\r\n,,,,,\n")
            ),
            {},
        ),
        ("a.parquet", lambda t, f: t.to_parquet(f), {}),
    ],
)
def test_a_log_reads_alike_however_it_was_saved(tmp_path, name, save, keys):
    log = simple(200)
    save(as_saved(log), tmp_path / name)
    found = read(tmp_path / name, **keys)
    assert found.actions == ["news", "sport", "weather"]
    table = np.c_[found.features(), found.arms, found.losses, found.propensities]
    assert table == pytest.approx(log.to_numpy())


@pytest.mark.parametrize("cell", ["0", "1.2", "", "NA", "-0.1", "often"])
def test_a_bad_propensity_is_refused_with_its_line(tmp_path, cell):
    (tmp_path / "a.csv").write_text(f"title\nx,shown,click,chance\n1,a,0,0.5\n\n2,b,1,{cell}\n")
    with pytest.raises(ValueError, match="line 5, column 'chance'"):
        read(tmp_path / "a.csv")
    (tmp_path / "a.vw").write_text(f"1:0:0.5 | a\n\n2:1:{cell} | b\n")
    with pytest.raises(ValueError, match="line 3, column 'probability'"):
        read(tmp_path / "a.vw")


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("1,a,3,0.5", r"line 3, column 'click': 3 must lie in \[0, 1\]"),
        ("1,,1,0.5", "line 3, column 'shown'"),
        ("1,a,1,0,5", "line 3 has 5 cells"),
        ("1,a,1,0.5\n1,a,1,0.5\noops,a,1,0.5", "line 5, column 'x'"),
    ],
)
def test_other_faults_are_named(tmp_path, rows, words):
    (tmp_path / "a.csv").write_text(f"x,shown,click,chance\n1,a,0,0.5\n{rows}\n")
    with pytest.raises(ValueError, match=words):
        read(tmp_path / "a.csv")


@pytest.mark.parametrize("skew", [0, 0.9])
def test_propensities_are_pointed_out_just_if_they_are_at_odds_with_the_frequencies(caplog, skew):
    for seed in range(20):
        warn_of_odd_propensities(read(as_saved(simple(500, skew=skew, seed=seed))))
    assert not caplog.text
    log = simple(3000, skew=skew).filter(["action", "loss"])
    corral.evaluate(log, lambda row: 0, propensity=0.25)
    assert "at odds with how often" in caplog.text


@pytest.mark.parametrize(
    "names",
    [
        ["1234567890123456781", "1234567890123456782"],
        ["1.1", "1.10"],
        ["01", "1"],
        ["EU", "NA"],
        ["2", "10"],
    ],
)
def test_actions_and_classes_stay_text(tmp_path, names):
    rows = "".join(f"{k},{names[k % 2]},0,0.5\n" for k in range(4))
    (file := tmp_path / "a.csv").write_text("x,shown,click,chance\n" + rows)
    assert (read(file).actions, list(read(file).arms)) == (names, [0, 1, 0, 1])
    assert Csv(kind="csv", path=file, label="shown", missing=[]).classes() == names


def test_a_whole_action_is_one_however_pandas_wrote_it_and_na_among_numbers_is_a_gap(tmp_path):
    (file := tmp_path / "a.csv").write_text("shown,click,chance\n1,0,1\n1.0,0,1\n2.0,0,1\n")
    assert read(file).actions == ["1", "2"]
    file.write_text(file.read_text() + "NA,0,1\n")
    with pytest.raises(ValueError, match=r"line 5.*'NA' stands for a missing action"):
        read(file)


@pytest.mark.parametrize(
    "column",
    [
        pd.Series(["01234", "1234", "99999"]),
        pd.Series(["7", "8", "9"]),
        pd.Series([7, 8, 9], dtype="category"),
    ],
)
def test_declared_text_and_categories_are_not_numbers(tmp_path, column):
    log = pd.DataFrame({"zip": column, "shown": [*"abb"], "click": 0, "chance": 0.5})
    log = pd.concat([log, log])
    assert read(log).features().tolist() == 2 * np.eye(3).tolist()
    if column.dtype != "category":  # of which Parquet keeps only those of text
        log.to_parquet(file := tmp_path / "a.parquet")
        assert read(file).features().tolist() == 2 * np.eye(3).tolist()
        table = Csv(kind="csv", path=file, label="shown", ignore=["click", "chance"])
        assert table.instances(9)[0].features.shape[1] == 1 + 3


@pytest.mark.parametrize(
    ("cells", "answer"),
    [
        (["1.234", "987", "12.500"], "may have a decimal point or a thousands separator"),
        (["1,5", "2", "3"], "set decimal to ','"),
        (["Red", "red", "blue"], "only in letter case"),
        ([*map(str, range(18, 90)), "90+"], r"'90\+' is not a finite number; mend it, or list"),
        (["18-24", "25-54", "55+"], 3),
        (["young", "<18", "90+"], 3),
        (["0", "1", "2", "3+"], 4),
        (["01234", "1234", "56789"], 3),
        (["1234567890123456781", "1234567890123456782"], 2),
        (["02.01.2026", "04.03.2026"], 2),
        (["1", "?", "3"], 1),
    ],
)
def test_a_log_s_column_is_read_as_a_table_s_is(tmp_path, cells, answer):
    rows = "".join(f"{cell};{'ab'[k % 2]};0;0.5\n" for k, cell in enumerate(2 * cells))
    (file := tmp_path / "a.csv").write_text("x;shown;click;chance\n" + rows)
    table = Csv(kind="csv", path=file, label="shown", ignore=["click", "chance"])
    for width in (
        lambda: read(file).features().shape[1],
        lambda: table.instances(9)[0].features.shape[1] - 1,
    ):
        if isinstance(answer, int):
            assert width() == answer
        else:
            with pytest.raises(ValueError, match=answer):
                width()


def test_records_are_as_the_log_holds_them(tmp_path):
    records = [
        {"on": True, "zip": "01234", "region": "NA", "age": 1.5, "Age": "x"},
        {"on": False, "zip": "56789", "region": "EU"},
    ]
    log = pd.DataFrame(records).assign(shown=[0, 1], click=[True, False], chance=0.5, allowed="")
    log.to_csv(tmp_path / "a.csv")
    for source in log, tmp_path / "a.csv":
        assert list(read(source).records()) == records and list(read(source).losses) == [0, 1]
    assert next(read(log).records())["on"] is True
    assert next(read(log.assign(zip="1.0")).records())["zip"] == "1.0"


@pytest.mark.parametrize("propensity", [0.25, "0.25", "1/4"])
def test_a_log_may_have_no_header_and_one_propensity(tmp_path, propensity):
    (file := tmp_path / "a.csv").write_text("red,news,1\nblue,sport,0\ngreen,sport,0\n")
    with pytest.raises(ValueError, match=r"no header.*--no-header"):
        read_log(file, 2, 3, None, propensity)
    log = read_log(file, 2, 3, None, propensity, header=False)
    assert (list(log.losses), list(log.propensities)) == ([0, 1, 1], [0.25] * 3)
    with pytest.raises(ValueError, match=r"as in --propensity 0\.5"):
        read_log(file, 2, 3, None, None, header=False)


@pytest.mark.parametrize(
    ("column", "cell", "words"),
    [
        ("allowed", "[0, 2]", "lacks the action that was played"),
        ("allowed", "[0, 1", "should be JSON"),
        ("candidates", "[[0.5]]", "has 1 candidates, so none at the action's place"),
        ("candidates", '[{"a": [1]}, {}]', "each a dict of features or a list of numbers"),
        ("candidates", "", "should list"),
    ],
)
def test_a_faulty_list_is_refused_with_its_row(column, cell, words):
    first = "[0, 1]" if column == "allowed" else "[[1], [2]]"
    log = pd.DataFrame({"shown": [0, 1], "click": 0, "chance": 0.5, column: [first, cell]})
    with pytest.raises(ValueError, match=f"row 1, column '{column}'.*{words}"):
        read(log)


def test_a_long_list_of_candidates_reads_back_from_a_file(tmp_path):
    candidates = rng().random((200, 64)).tolist()
    log = pd.DataFrame({"candidates": [json.dumps(candidates)] * 2, "shown": [0, 150]})
    log.assign(click=0, chance=0.005).to_csv(tmp_path / "a.csv", index=False)
    found = read(tmp_path / "a.csv")
    assert (found.candidates, list(found.arms)) == ([candidates] * 2, [0, 150])


def test_each_file_s_advice_has_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("corral.report.plots.style.save", lambda *_: None)
    ranking = pd.DataFrame([{"learner": "a", "loss": 0.5, "low": 0, "high": 1, "rounds_kept": 9}])
    names = ["clicks.2026-01.csv", "clicks.2026-02.csv.gz", "old/clicks.2026-01.csv"]
    for file in map(Path, names):
        (out := files.default_folder(file)).mkdir(parents=True)
        files.write(out, corral.LogAdvice(ranking, 9, 0.5, 0.5, ["a"], 1), file)
    assert [files.default_folder(Path(each)).name for each in names] == [
        "clicks.2026-01-advice",
        "clicks.2026-02-advice",
        "clicks.2026-01-advice-2",
    ]


def test_one_tiny_propensity_is_named_and_does_not_starve_a_replay(caplog):
    log = simple(6000)
    log.loc[77, "propensity"] = 0.0005
    assert len(thinned(floored(read(as_saved(log))), rng())) == 6000
    assert "the least is 0.0005, on row 77" in caplog.text
    needed = read(as_saved(simple(6000, skew=0.99)))  # its few heavy rows are all its exploring
    assert np.array_equal(floored(needed), needed.propensities)


@compiles
@pytest.mark.slow
def test_a_log_that_hardly_explores_still_tells_learners_from_uniform_play():
    advice = corral.advise(simple(6000, skew=0.97), progress=False)
    ranking = advice.ranking.set_index("learner")
    assert ranking["rounds_kept"].max() < 100
    assert ranking.loc["no context", "warm_low"] < 2 / 3 < ranking.loc["no context", "warm_high"]
    assert advice.leaders and "no context" not in advice.leaders
    assert "did better than uniform play" in advice.recommendation
    assert ranking["warm_loss"].is_monotonic_increasing
    lines = [line.split() for line in str(advice).split("\n\n")[1].splitlines()]
    assert lines[0][:3] == ["learner", "warm", "loss"]
    marked = [" ".join(line[1:-10]) for line in lines if line[-1] == "leading"]
    assert marked == advice.leaders == list(ranking.index[: len(marked)])


@pytest.mark.parametrize(
    ("high", "warm_high", "is_warm"), [(0.4, 0.4, True), (0.6, 0.6, True), (0.4, 0.6, False)]
)
def test_the_warm_loss_decides_unless_only_the_replay_beats_uniform_play(high, warm_high, is_warm):
    scores = {"loss": [0.3, 0.7], "high": [high, 0.8]}
    warm = {"warm_loss": [0.7, 0.3], "warm_high": [0.8, warm_high]}
    assert is_decided_warm(pd.DataFrame(scores | warm), 0.5) == is_warm
    assert not is_decided_warm(pd.DataFrame(scores), 0.5)


def test_thinning_makes_a_skewed_log_uniform():
    log = simple(60_000, skew=0.7)
    assert log["loss"].mean() < 0.25
    assert log["loss"].to_numpy()[
        thinned(log["propensity"].to_numpy(), rng())
    ].mean() == pytest.approx(2 / 3, abs=0.015)


def real_loss(spec, features, losses, rounds, seed):
    game = new_game(classification("", features, losses, rounds), [spec], seed=seed)
    jit.play(game, rounds)
    return game.regret / rounds


@compiles
@pytest.mark.slow
@pytest.mark.parametrize("skew", [0, 0.5])
def test_nine_intervals_in_ten_cover_a_real_run_of_as_many_rounds(skew):
    covered, widths, specs = [], [], {each["label"]: each for each in [*band(), NO_CONTEXT]}
    for seed, name in enumerate(
        ["car", "contraceptive", "segment", "wine-red", "yeast", "page-blocks"]
    ):
        data = load(name)
        advice = corral.advise(logged(*data, 4000, skew, seed), seed=seed, progress=False)
        for row in advice.ranking.to_dict("records"):
            real = real_loss(specs[row["learner"]], *data, row["rounds_kept"], seed)
            covered.append(row["low"] <= real <= row["high"])
            widths.append(row["high"] - row["low"])
    assert np.mean(covered) >= 0.9 and np.median(widths) < 0.25


@pytest.mark.slow
def test_a_replay_agrees_with_cobas_rejection_sampling():
    import coba

    class ForCoba:
        def __init__(self, seed):
            self.base = corral.make_base("scaled_linear", arms=3, dimension=3, seed=seed)

        def score(self, context, actions, action):
            return self.base.chances(context)[action]

        def learn(self, context, action, reward, probability):
            self.base.learn(context, action, 1 - reward, probability)

    class Rows:
        def read(self):
            for *context, action, loss, chance in log.to_numpy().tolist():
                played = {"action": int(action), "reward": 1 - loss, "probability": chance}
                yield {"context": context, "actions": [0, 1, 2], **played}

    ours, theirs = [], []
    for seed in range(6):
        log = simple(3000, skew=0.4, seed=seed)
        kept = list(
            coba.RejectionCB(cpct=0, cmax=0.2, cinit=0.2, seed=seed + 1).evaluate(
                Rows(), ForCoba(seed)
            )
        )
        theirs.append((len(kept), 1 - np.mean([each["reward"] for each in kept])))
        found = read_log(log, None, None, None, None)
        rows, base = thinned(found.propensities, rng(seed + 9)), BaseSpec(kind="scaled_linear")
        replay = Replay(
            base.build(9, stream(seed), arms=3, dimension=3),
            found.features(),
            found.arms,
            found.losses,
            rows,
        )
        replay.play(len(rows))
        ours.append((replay.kept, replay.total / replay.kept))
    assert np.mean(ours, axis=0) == pytest.approx(np.mean(theirs, axis=0), rel=0.05, abs=0.025)


@compiles
@pytest.mark.slow
def test_the_command_ranks_a_log_and_prints_lines_that_run(tmp_path, capsys):
    as_saved(simple()).to_csv(tmp_path / "log.csv", index=False)
    assert main(["advise", f"{tmp_path}/log.csv", *FLAGS, "--out", str(tmp_path / "out")]) == 0
    ranking = pd.read_csv(tmp_path / "out" / "ranking.csv")
    assert list(ranking) == ["learner", "loss", "low", "high", "rounds_kept"]
    assert ranking["learner"].iloc[-1] == "no context"
    assert list(ranking["rounds_kept"]) == pytest.approx([1000] * 7, rel=0.1)
    code = [
        line[4:]
        for line in capsys.readouterr().out.partition("To deploy")[2].splitlines()
        if line.startswith("    ")
    ]
    subprocess.run(
        [sys.executable, "-c", "\n".join(["context, loss = [1, 2, 3], 0", *code])], check=True
    )
    assert any("corral.auto(arms=3" in line for line in code)
    assert any(line.startswith("learner.warm(") for line in code)


@pytest.mark.parametrize("spec", [*band()[1:], NO_CONTEXT], ids=lambda spec: spec["label"])
def test_the_lines_that_deploy_any_learner_run(spec):
    exec(deployment(spec["label"], 3, 2), names := {"context": [1, 2], "loss": 0})
    assert names["learner"].rounds == 1


@pytest.mark.parametrize("spec", [*band()[1:], NO_CONTEXT], ids=lambda spec: spec["label"])
@pytest.mark.parametrize("features", [{}, {"age": 30, "city": "Oslo"}], ids=["bare", "features"])
def test_the_lines_that_deploy_a_learner_teach_it_the_log(spec, features, tmp_path):
    log = pd.DataFrame({"shown": ["news", "sport", "weather"] * 20, "note": "late"} | features)
    log.assign(click=log["shown"] == "sport", chance=1 / 3).to_csv(tmp_path / "a.csv", index=False)
    warming = lines_to_warm(read(tmp_path / "a.csv", ignore=["note"]))
    names = {"context": features, "loss": 0}
    exec(deployment(spec["label"], 3, len(features) or 1, "", warming), names)
    (base,) = names["learner"].bases
    assert [base.propose(features) for _ in range(20)].count(1) >= 17


def warmed(log, **keys):
    """List the rounds that a log teaches."""
    learner = corral.Corral([Listening(0)], arms=3)
    learner.warm(log, **keys)
    return learner.bases[0].rounds


def test_warm_is_told_which_action_each_arm_stands_for():
    log = pd.DataFrame({"action": [3, 1, 3], "loss": 0, "propensity": 0.5})
    assert [each[1] for each in warmed(log, actions=[3, 2, 1])] == [0, 2, 0]
    for actions, words in [
        (None, "in actions="),
        ([1, 2], "'3' is not among"),
        ([1, 3, 3], "one different action"),
        ([1, 2, 3, 4], "one different action"),
    ]:
        with pytest.raises(ValueError, match=words):
            warmed(log, actions=actions)


def test_warm_takes_the_log_of_a_learner_that_does_not_explore_without_a_word(caplog):
    bases = [corral.make_base("fixed", arms=2, arm=0), corral.make_base("ucb", arms=2, horizon=999)]
    learner = corral.Corral(bases, seed=0)
    for _ in range(2000):
        decision = learner.decide()
        learner.learn(decision.id, decision.action)
    log = learner.take_log()
    assert len(warmed(log)) == 2000 and not caplog.text
    corral.evaluate(log, lambda row: 0)  # an estimate does rest on the propensities
    assert "at odds with how often" in caplog.text


@pytest.mark.parametrize("context", [lambda t: {"age": t % 7}, lambda t: {"id": t}])
def test_the_ids_of_a_saved_log_are_no_feature(context, tmp_path):
    learner = corral.Corral([Listening(0)], arms=2, explore=1, seed=0)
    for t in range(100):
        learner.learn(learner.decide(context(t)).id, 0)
    log = learner.take_log()
    log.to_csv(tmp_path / "log.csv")
    for source in log, tmp_path / "log.csv", pd.read_csv(tmp_path / "log.csv"):
        rows = []
        corral.evaluate(source, lambda row, rows=rows: rows.append(row) or 0)
        assert rows == list(map(context, range(100)))
    if "id" not in context(0):
        assert [row["id"] for row in rows] == list(log.index)


@compiles
@pytest.mark.slow
def test_a_few_clicks_among_many_arms_are_too_few_to_tell():
    draws = rng(1)
    log = logged(draws.normal(size=(9999, 3)), 1.0 * (draws.random((9999, 40)) > 0.005), 4000)
    advice = corral.advise(log, progress=False)
    assert "too few to tell" in advice.recommendation and not advice.code
    assert (advice.ranking["low"] < 0.995).all()
