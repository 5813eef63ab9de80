"""corral.evaluate, on logs of worlds whose losses are known."""

import json

import numpy as np
import pandas as pd
import pytest
from helpers import rng
from hypothesis import given
from hypothesis import strategies as st

import corral
from corral.advice.estimates import doubly_robust
from corral.advice.evidence import as_evidence
from corral.advice.loss_model import LossModel
from corral.data.logs import read_log

SLOPES = np.array([[1.0, -1, 0], [0, 1, -1]])


def chances_of_a_click(x, rate):
    return 2 * rate / (1 + np.exp(-x @ SLOPES - np.sin(3 * x @ SLOPES)))


def world(rows=2000, rate=0.5, logger="uniform", seed=0):
    draws = rng(seed)
    x = draws.normal(size=(rows, 2))
    law = {
        "uniform": np.ones((rows, 3)),
        "greedy": 0.04 + np.eye(3)[(x @ SLOPES).argmax(axis=1)],
        "softmax": np.exp(1.5 * x @ SLOPES),
        "fixed": np.eye(3)[(x @ SLOPES).argmax(axis=1)],
    }[logger]
    law /= law.sum(axis=1, keepdims=True)
    actions = (law.cumsum(axis=1) < draws.random((rows, 1))).sum(axis=1)
    clicks = draws.random(rows) < chances_of_a_click(x, rate)[range(rows), actions]
    return pd.DataFrame(x, columns=["a", "b"]).assign(
        action=actions, loss=1.0 - clicks, propensity=law[range(rows), actions]
    )


def by_sign(row):
    return 0 if row["a"] > 0 else 2


def truth(rate):
    x = rng(99).normal(size=(200_000, 2))
    return 1 - chances_of_a_click(x, rate)[range(len(x)), np.where(x[:, 0] > 0, 0, 2)].mean()


@pytest.mark.slow
@pytest.mark.parametrize(("rate", "widest"), [(0.5, 0.25), (0.01, 0.07)])
def test_nine_intervals_in_ten_cover_the_truth(rate, widest):
    right = truth(rate)
    for logger in "uniform", "greedy", "softmax":
        found = [corral.evaluate(world(1500, rate, logger, seed), by_sign) for seed in range(30)]
        assert np.mean([each.low <= right <= each.high for each in found]) >= 0.9
        assert np.median([each.high - each.low for each in found]) < widest


def test_the_estimate_is_the_self_normalised_doubly_robust_one():
    log, policy = world(600, logger="greedy"), {0: 0.5, 1: 0.2, 2: 0.3}
    read = read_log(log, *[None] * 4)
    model = LossModel(read, read.features(), 0)
    guess = [model.predict(np.arange(600), np.full(600, arm)) for arm in policy]
    direct = errors = weights = 0
    for k, row in enumerate(log.itertuples()):
        direct += sum(chance * guess[arm][k] for arm, chance in policy.items())
        weights += policy[row.action] / row.propensity
        errors += policy[row.action] / row.propensity * (row.loss - guess[row.action][k])
    found = corral.evaluate(log, lambda row: policy)
    assert found.loss == pytest.approx(direct / 600 + errors / weights)


def test_no_row_s_loss_plays_a_part_in_its_own_prediction():
    def predictions(log):
        read = read_log(log, *[None] * 4)
        return LossModel(read, read.features(), 0).predict(np.arange(300), read.arms)

    log = world(300)
    before = predictions(log)
    log.loc[7, "loss"] = 1 - log.loc[7, "loss"]
    assert predictions(log)[7] == before[7] and (predictions(log) != before).any()


def test_the_model_narrows_the_interval():
    log = world(3000)
    log["loss"] = (0.5 + 0.15 * log["a"] + 0.02 * log["action"]).clip(0, 1) + 0.0
    log["loss"] = (log["loss"] + rng().normal(0, 0.02, 3000)).clip(0, 1)
    found = corral.evaluate(log, lambda row: 0)
    plain = doubly_robust(3.0 * (log["action"] == 0).to_numpy(), log["loss"].to_numpy())
    assert found.low < 0.5 < found.high and found.high - found.low < 0.8 * (plain.high - plain.low)


@given(st.lists(st.tuples(st.floats(1e-3, 1e4), st.floats(0, 1)), min_size=1, max_size=60))
def test_an_interval_holds_its_estimate_and_is_mirrored_with_the_losses(rows):
    weights, losses = np.array(rows).T
    found, mirrored = doubly_robust(weights, losses), doubly_robust(weights, 1 - losses)
    assert 0 <= found.low <= found.loss <= found.high <= 1
    assert (found.low, found.high) == pytest.approx((1 - mirrored.high, 1 - mirrored.low), abs=1e-6)


def test_one_tiny_propensity_does_not_spoil_an_estimate():
    log = world()
    before = corral.evaluate(log, by_sign)
    log.loc[((log["a"] > 0) & (log["action"] == 0)).idxmax(), "propensity"] = 0.0005
    after = corral.evaluate(log, by_sign)
    assert (after.low, after.high) == pytest.approx((before.low, before.high), abs=0.005)


def test_a_fixed_policy_s_log_supports_only_that_policy():
    log = world(logger="fixed")
    own = corral.evaluate(log, lambda row: ([row["a"], row["b"]] @ SLOPES).argmax())
    assert own.loss == pytest.approx(log["loss"].mean())
    with pytest.raises(ValueError, match=r"cannot support this policy.*lacks about 6\d%"):
        corral.evaluate(log, lambda row: dict.fromkeys(range(3), 1 / 3))
    with pytest.raises(ValueError, match="lacks about 67% of what uniform play would do"):
        corral.advise(log)
    with pytest.raises(ValueError, match=r"foretells the action.*check the propensities"):
        corral.evaluate(log.drop(columns="propensity"), by_sign, propensity=1 / 3)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (3, "row 0: the policy gave 3, which the log never plays"),
        (None, "gave None"),
        ({0: 0.5, 1: 0.2}, "add up to 1"),
        ({0: 1.5, 1: -0.5}, "numbers from 0"),
        ({0: float("nan")}, "numbers from 0"),
    ],
)
def test_a_faulty_answer_is_refused(answer, words):
    with pytest.raises(ValueError, match=words):
        corral.evaluate(world(50), lambda row: answer)


def test_an_action_may_be_given_as_a_number_or_as_its_text():
    answers = [1, "1", 1.0, np.int64(1), {"1": 1, 2: 0}]
    assert len({corral.evaluate(world(99), lambda row, a=a: a) for a in answers}) == 1


@pytest.mark.parametrize(
    "rows", [np.arange(1500) % 300, np.arange(1500) // 5, np.arange(450) % 300]
)
def test_copied_rows_are_no_further_evidence(rows, caplog):
    log = world(300)
    assert corral.evaluate(log.iloc[rows], by_sign) == corral.evaluate(log, by_sign)
    assert f"left out {len(rows) - 300:,} rows that repeat others" in caplog.text


@pytest.mark.parametrize("logger", ["uniform", "greedy"])
@pytest.mark.parametrize("decimals", [-1, 0, 1])
def test_rows_that_are_equal_by_chance_are_kept(logger, decimals):
    log = world(3000, logger=logger)
    log[["a", "b"]] = log[["a", "b"]].round(decimals)
    if decimals < 1 and logger == "greedy":  # coarse features still tell what the logger saw
        assert log.duplicated().mean() > 0.5
    assert len(as_evidence(read_log(log, *[None] * 4)).arms) == 3000
    assert len(as_evidence(read_log(pd.concat([log] * 3), *[None] * 4)).arms) == 3000


@pytest.mark.parametrize("logger", ["uniform", "greedy"])
@pytest.mark.parametrize("rate", [0.3, 0.02])
def test_columns_from_after_the_action_are_named(logger, rate):
    log = world(4000, rate, logger)
    seconds = rng().exponential(30, 4000)
    leaks = {
        "dwell": (1 - log["loss"]) * seconds,
        "clicked_at": np.where(log["loss"], None, seconds.astype(str) + "Z").tolist(),
        "section": np.array(["news", "news", "sport"])[log["action"]],
        "price": 10 * log["action"] + rng().random(4000),
    }
    with pytest.raises(ValueError, match="list it under ignore") as refusal:
        corral.advise(log.assign(**leaks))
    assert str(refusal.value).split("'")[1::2] == list(leaks)
    assert corral.evaluate(log.assign(**leaks), by_sign, ignore=list(leaks)).rows == 4000


def among_candidates(rows):
    """Each round has 2 to 4 candidates, whose loss is their price. The first is favoured."""
    draws, log = rng(), []
    for _ in range(rows):
        prices = draws.random(count := draws.integers(2, 5)).round(3)
        law = 0.5 / count + 0.5 * np.eye(count)[0]
        action = draws.choice(count, p=law)
        candidates = json.dumps([{"price": each, "kind": "book"} for each in prices])
        log.append((draws.random(), candidates, action, prices[action], law[action]))
    return pd.DataFrame(log, columns=["x", "candidates", "action", "loss", "propensity"])


def test_a_policy_over_candidates_is_evaluated():
    def cheapest(row):
        assert list(row) == ["x"]
        return np.argmin([each["price"] for each in row["candidates"]])

    found = corral.evaluate(among_candidates(2000), cheapest)
    assert found.low < np.mean([1 / 3, 1 / 4, 1 / 5]) < found.high < found.low + 0.03


def with_allowed(rows):
    """Every other round lacks the arm 0, which is the best. A loss is half of the arm."""
    lacks = np.arange(rows) % 2
    actions = rng().integers(lacks, 3)
    return pd.DataFrame({"x": rng(1).random(rows), "action": actions, "loss": actions / 2}).assign(
        propensity=1 / (3 - lacks), allowed=np.where(lacks, "[1, 2]", "")
    )


def test_a_policy_keeps_to_what_was_allowed():
    found = corral.evaluate(with_allowed(1000), lambda row: min(row["allowed"]))
    assert found.loss == pytest.approx(0.25)
    with pytest.raises(ValueError, match="row 1: the policy gave 0, which was not on offer"):
        corral.evaluate(with_allowed(1000), lambda row: 0)


@pytest.mark.slow
@pytest.mark.xdist_group("advise")
@pytest.mark.parametrize(
    ("make", "uniform", "best"), [(among_candidates, 0.5, 0.261), (with_allowed, 0.625, 0.25)]
)
def test_advice_follows_what_each_round_offered(make, uniform, best):
    advice = corral.advise(make(2000), progress=False)
    assert advice.uniform == pytest.approx(uniform, abs=0.025) and advice.leaders == ["auto"]
    assert best - 0.02 < advice.ranking["loss"][0] < uniform - 0.1
    exec(advice.code, {"context": [1], "loss": 0, "allowed": [1], "candidates": [[1], [2]]})


def test_a_text_that_a_csv_file_has_made_a_number_is_not_silently_unequal(tmp_path):
    draws = rng()
    zips, actions = draws.choice(["101", "202"], 400), draws.integers(2, size=400)
    losses = (actions != (zips == "202")).astype(float)
    columns = {"zip": zips, "x": draws.normal(size=400), "action": actions, "loss": losses}
    pd.DataFrame(columns).assign(propensity=0.5).to_csv(file := tmp_path / "log.csv", index=False)

    def policy(row):
        return int(row["zip"] != "101")

    with pytest.raises(ValueError, match="categorical="):
        corral.evaluate(file, policy)
    assert corral.evaluate(file, policy, categorical=["zip"]).loss < 0.02
    assert corral.evaluate(file, lambda row: int(row["zip"] != 101.0)).loss < 0.02
