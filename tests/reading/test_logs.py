"""Reading a bandit log, and ranking learners on it."""

import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from helpers import new_game, rng

import corral
from corral.advice.learners import NO_CONTEXT, band, deployment
from corral.advice.replay import Replay, thinned
from corral.cli import main
from corral.compiler import jit
from corral.core.seeds import stream
from corral.data.logs import read_log
from corral.environments.labelled import classification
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


def test_vowpal_wabbits_lines_are_read_with_their_namespaces(tmp_path):
    (tmp_path / "a.vw").write_text("2:-1:0.5 'tag|u a b:2 |v:0.5 a:4\n\n1:0:0.25 | c\n")
    log = read_log(tmp_path / "a.vw", None, None, None, None)
    assert (list(log.arms), list(log.losses), list(log.propensities)) == (
        [1, 0],
        [0, 1],
        [0.5, 0.25],
    )
    assert log.contexts() == [{"u^a": 1, "u^b": 2, "v^a": 2}, {"c": 1}]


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
        ("1,a,1,0,5", "does not fit the header.*line 3"),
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
        read(as_saved(simple(500, skew=skew, seed=seed)))
    assert not caplog.text
    read(as_saved(simple(3000, skew=skew)).assign(chance=0.5))
    assert "at odds with how often" in caplog.text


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


@pytest.mark.parametrize("spec", [*band()[1:], NO_CONTEXT], ids=lambda spec: spec["label"])
def test_the_lines_that_deploy_any_learner_run(spec):
    exec(deployment(spec["label"], 3, 2), names := {"context": [1, 2], "loss": 0})
    assert names["learner"].rounds == 1


@compiles
@pytest.mark.slow
def test_a_few_clicks_among_many_arms_are_too_few_to_tell():
    draws = rng(1)
    log = logged(draws.normal(size=(9999, 3)), 1.0 * (draws.random((9999, 40)) > 0.005), 4000)
    advice = corral.advise(log, progress=False)
    assert "too few to tell" in advice.recommendation and not advice.code
    assert (advice.ranking["low"] < 0.995).all()
