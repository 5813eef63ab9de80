"""`corral.auto`, and the bases that wrap other packages' regressors."""

import pickle

import numpy as np
import pandas as pd
import pytest
from helpers import rng
from scipy import sparse

import corral
from corral.algorithms.bases.auto import Auto
from corral.core.seeds import own_stream

# One group, so that each build is compiled once.
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("advise")]

ROWS = rng(1).normal(size=(1200, 4))
BEST = ROWS[:, :3].argmax(axis=1)


def serve(learner, rounds=range(1200), form=lambda row: row, delay=0):
    made = []
    for t in rounds:
        made.append(learner.decide(form(ROWS[t])))
        if len(made) > delay:
            closed = made[-1 - delay]
            learner.learn(closed.id, float(closed.action != BEST[t - delay]))
    return made


def late_mistakes(made):
    return np.mean(np.array([each.action for each in made[-400:]]) != BEST[-400:])


@pytest.mark.parametrize(
    "form",
    [
        lambda row: row * [1e9, 1e-9, 1, 1e200] + [0, 0, 1e6, 0],
        lambda row: {"a": row[0], "b": row[1], "c": row[2], "sign": "+-"[int(row[3] > 0)]},
        lambda row: sparse.csr_array([row]),
        lambda row: sparse.csr_array((row, ([0] * 4, [5, 77, 10**5, 9])), shape=(1, 10**6)),
    ],
    ids=["scaled", "dict", "sparse", "wide"],
)
def test_it_learns_from_late_losses_whatever_form_a_context_has(form):
    assert late_mistakes(serve(corral.auto(arms=3, seed=0), form=form, delay=50)) < 0.15


def test_it_is_the_class_that_studies_play_and_propose_is_a_decision():
    plain, live = Auto(3, 4, own_stream(0, "auto")), corral.auto(3, seed=0)
    for t, decision in enumerate(serve(corral.auto(3, seed=0), range(80))):
        assert plain.propose(ROWS[t]) == live.propose(ROWS[t]) == decision.action
        plain.update(corral.Feedback(True, 1.0, loss := float(decision.action != BEST[t]), loss))
        live.update(loss)
    assert live.probabilities == pytest.approx(plain.master.probabilities)


def test_the_private_base_learns_only_from_its_own_weighted_feedback():
    model = Auto(2, 1, rng(), first=1000)
    for _ in range(30):
        action, private = model.propose(np.zeros(1)), model.private
        before, chance = private.weights.losses.copy(), model.master.band.shared_chance()
        weighted = (private.arm == action) * 0.5 / chance / private.chance(action)
        model.learn(np.zeros(1), 1 - action, 1.0, 0.5)
        model.update(corral.Feedback(True, 1.0, 0.5, 0.5))
        assert private.weights.losses - before == pytest.approx(np.eye(2)[action] * weighted)


@pytest.mark.parametrize("rounds", [0, 300])
def test_it_goes_on_alike_once_saved_with_its_open_decisions(rounds):
    learner = corral.auto(3, seed=0, explore=0.1)
    serve(learner, range(rounds), delay=30)
    both = learner, pickle.loads(pickle.dumps(learner))
    for each in both:
        for id in reversed(each.open):
            each.learn(id, 0.5)
    first, second = ([each[1:] for each in serve(one, range(300, 700))] for one in both)
    assert first == second
    assert np.array_equal(both[0].take_log(), both[1].take_log())


def test_a_discarded_decision_teaches_nothing():
    learner = corral.auto(3, seed=0)
    serve(learner, range(100))

    def learnt():
        state = learner.__getstate__()["auto"]
        blend, bayes = state["forecast"]["blend"], state["forecast"]["bayes"]
        fits = blend["members"][0]["fits"], bayes["means"], bayes["waiting"]
        return *fits, blend["scaler"], state["master"]["unmixed"]

    before = learnt()
    learner.discard(learner.decide([1e6] * 4).id)
    assert learnt() == before and learner.rounds == 100


@pytest.mark.parametrize(
    "context", [[1, 2, 3], [1, 2, np.nan, 4], {"a": 1}, ["x"] * 4, [[1, 2], [3, 4]]]
)
def test_a_bad_context_is_refused_and_changes_nothing(context):
    learner = corral.auto(3, seed=0)
    serve(learner, range(3))
    before = pickle.dumps(learner)
    with pytest.raises(ValueError, match="context"):
        learner.decide(context)
    assert pickle.dumps(learner) == before


def test_inverse_propensities_give_the_known_values_of_policies_that_it_never_follows():
    learner, rounds = corral.auto(3, seed=0, explore=0.1), np.arange(12_000) % 1200
    made = serve(learner, rounds)
    actions, chances = (np.array([each[k] for each in made]) for k in (1, 2))
    assert np.mean([each.base is None for each in made]) == pytest.approx(0.1, abs=0.01)
    for policy in np.zeros(12_000), (BEST[rounds] + 1) % 3:
        terms = (actions == policy) * (actions != BEST[rounds]) / chances
        error = 3.5 * terms.std() / len(terms) ** 0.5
        assert terms.mean() == pytest.approx(np.mean(policy != BEST[rounds]), abs=error)


def test_it_matches_readers_to_articles_that_come_and_go():
    learner, draws, right = corral.auto(seed=0), rng(2), []
    for t in range(1500):
        taste, topics = draws.choice([-1, 1]), draws.uniform(-1, 1, 2 + t % 6)
        decision = learner.decide([taste], [{"topic": each, "age": t % 7} for each in topics])
        learner.learn(decision.id, 0.5 - taste * topics[decision.action] / 2)
        right.append(decision.action == (taste * topics).argmax())
        if t == 700:
            learner = pickle.loads(pickle.dumps(learner))
    assert np.mean(right[-300:]) > 0.8  # a model with no products of the two would have 0.3
    with pytest.raises(ValueError, match="needs candidates"):
        learner.decide([1])


def test_its_log_warms_another_learner(tmp_path):
    def named(row):
        return dict(zip("abcd", row, strict=True))

    logger = corral.auto(3, seed=0, explore=0.3)
    made = serve(logger, range(800), named)
    log = logger.take_log()
    assert list(log["propensity"]) == [each.probability for each in made]
    assert list(log) == [*"abcd", "action", "loss", "propensity"] and logger.take_log().empty
    log.to_csv(tmp_path / "log.csv", index=False)
    linear = corral.make_base("scaled_linear", arms=3, dimension=4, seed=0)
    for learner, source, form in (
        (corral.auto(3, seed=1), log, list),
        (
            corral.auto(3, seed=1),
            tmp_path / "log.csv",
            lambda row: dict(reversed(named(row).items())),
        ),
        (corral.Corral([linear], None), log, list),
    ):
        learner.warm(source)
        assert late_mistakes([learner.decide(form(row)) for row in ROWS[-400:]]) < 0.15


@pytest.mark.parametrize("package", ["sklearn", "river"])
def test_a_regressor_of_another_package_is_a_base_that_learns_from_others_rounds(package):
    from river import linear_model, preprocessing
    from sklearn.linear_model import SGDRegressor

    if package == "sklearn":
        base = corral.sklearn_base(SGDRegressor(random_state=0, eta0=0.05), arms=3, seed=0)
    else:
        model = preprocessing.StandardScaler() | linear_model.LinearRegression()
        base = corral.river_base(model, arms=3, seed=0)
    master = corral.Corral(
        [base, corral.make_base("fixed", arms=3, arm=0)],
        None,
        seed=0,
        feedback="shared",
        explore=0.5,
    )
    serve(master, range(500), delay=10)
    base = pickle.loads(pickle.dumps(master)).bases[0]
    assert np.mean([base.chances(row).argmax() for row in ROWS[-200:]] != BEST[-200:]) < 0.2
    with pytest.raises(TypeError, match="predict and partial_fit"):
        corral.sklearn_base(linear_model.LinearRegression(), arms=3)


@pytest.mark.parametrize("key", ["zip", "action"])
def test_a_learner_s_own_log_warms_another_with_the_same_features(key, interpreted):
    first, second = (corral.auto(arms=2, explore=share, seed=0) for share in (0.5, 0))
    for t in range(120):
        decision = first.decide({key: ["101", "202"][t % 2]})
        first.learn(decision.id, float(decision.action != t % 2))
    second.warm(first.take_log())
    assert [second.decide({key: each}).action for each in ("101", "202")] == [0, 1]


def play(learner, contexts, best, **keys):
    """Return whether each decision was a mistake."""
    mistakes = []
    for context, arm in zip(contexts, best, strict=True):
        decision = learner.decide(context, **keys)
        mistakes.append(decision.action != arm)
        learner.learn(decision.id, float(mistakes[-1]))
    return np.array(mistakes)


@pytest.mark.parametrize("source", ["frame", "file", "file with no index"])
@pytest.mark.parametrize(
    "values", [(True, False), ("1.0", "2.0"), ("NA", "EU"), ("01234", "1234"), ("a", None)]
)
def test_a_log_gives_back_the_features_that_decide_read(values, source, tmp_path):
    first, second = (corral.auto(3, seed=0, explore=share) for share in (0.5, 0))
    contexts = [{"id" if source == "frame" else "a": values[t % 2], "b": 1} for t in range(80)]
    play(first, contexts, np.arange(80) % 2)
    log = first.take_log()
    if source == "frame":
        second.warm(log)
    else:
        log.to_csv(tmp_path / "log.csv", index=source == "file")
        second.warm(tmp_path / "log.csv", categorical=["a"] if values[0] == "1.0" else [])
    for context in contexts[:2]:
        assert second.predict(context) == pytest.approx(first.predict(context), abs=0.15)
        assert second.predict(context).min() < 0.15


def test_a_log_of_candidates_warms_another_learner(tmp_path):
    first, second = (corral.auto(seed=0, explore=share) for share in (0.5, 0))
    offer = [{"item": "007", "new": True}, {"item": "7", "new": np.float32(0)}, {"item": "NA"}]
    play(first, [[1.0], [-1.0]] * 60, [0, 1] * 60, candidates=offer, allowed=[0, 1])
    first.take_log().to_csv(tmp_path / "log.csv")
    second.warm(tmp_path / "log.csv")
    assert [second.predict([each], offer[:2]).argmin() for each in (1, -1)] == [0, 1]
    with pytest.raises(ValueError, match="takes no log of candidates"):
        corral.auto(3).warm(tmp_path / "log.csv")


def test_a_table_of_candidates_is_read_by_its_rows_and_a_dict_is_refused():
    learner, table = corral.auto(seed=0), pd.DataFrame(np.eye(2, 6), columns=list("abcdef"))
    assert not play(learner, [None] * 60, [1] * 60, candidates=table)[-20:].any()
    assert learner.predict(None, table.iloc[::-1, ::-1]).argmin() == 0
    with pytest.raises(ValueError, match="must be a list"):
        learner.decide(None, {1: [0.5], 2: [0.1]})


def test_it_takes_features_after_empty_contexts_and_keeps_what_it_has_learnt():
    learner = corral.auto(3, seed=0)
    play(learner, [None] * 50, [2] * 50)
    waiting, learner = learner.decide(), pickle.loads(pickle.dumps(learner))
    learner.discard(learner.decide({"a": 1}).id)
    assert learner.predict({"a": 1})[2] < 0.3 and learner.rounds == 50
    learner.learn(waiting.id, 0)
    assert not play(learner, [{"a": 1}, {"a": -1}] * 100, [2, 0] * 100)[-20:].any()


def test_hundreds_of_cities_stay_apart():
    cities = rng(1).integers(300, size=6000)
    contexts = [{"city": f"c{each}"} for each in cities]
    assert play(corral.auto(3, seed=0), contexts, cities % 3)[-1000:].mean() < 0.01


@pytest.mark.parametrize("at", [0, 200])
def test_one_wild_row_is_forgotten(at):
    rows = ROWS.copy()
    rows[at] = 999_999
    assert play(corral.auto(3, seed=0), rows, BEST)[-400:].mean() < 0.1


def test_only_allowed_arms_are_played_and_their_probabilities_add_up_to_one():
    learner = corral.auto(3, seed=0, explore=0.5)
    serve(learner, range(300))
    chances = {}
    for _ in range(40):
        id, action, chances[action], _ = learner.decide([3, 0, 0, 0], allowed=[2, 1])
        learner.discard(id)
    assert set(chances) == {1, 2} and sum(chances.values()) == pytest.approx(1)
    learner.learn(learner.decide(ROWS[0], allowed=[1]).id, 0)
    assert list(learner.take_log()["allowed"][-2:]) == ["", "[1]"]
    assert learner.predict([3, 0, 0, 0]).argmin() == 0


def test_predict_gives_the_mean_losses_and_changes_nothing():
    learner, draws, means = corral.auto(3, seed=0, explore=1), rng(1), [0.99, 0.97, 0.9]
    assert list(learner.predict([1, 2])) == [0.5] * 3
    for _ in range(9000):
        decision = learner.decide({"a": 1})
        learner.learn(decision.id, draws.random() < means[decision.action])
    before = pickle.dumps(learner)
    assert learner.predict({"a": 1}) == pytest.approx(means, abs=0.02)
    learner.predict({"a": 5, "new": "name"})
    assert pickle.dumps(learner) == before


@pytest.mark.parametrize(("worth", "most_open"), [(1, 1), (0.01, 1), (1, 2000)])
def test_it_finds_the_best_of_rare_clicks_at_any_scale_and_delay(worth, most_open):
    learner = corral.auto(5, seed=0, default_loss=1, most_open=most_open, log_size=0)
    rates, played = np.array([0.01, 0.01, 0.04, 0.02, 0.01]), []
    for roll in rng(1).random(12_000):
        played.append((decision := learner.decide()).action)
        if roll < rates[decision.action]:
            learner.learn(decision.id, 1 - worth)
    assert played[-4000:].count(2) > 3200  # uniform play has 800


def test_long_embeddings_are_matched_and_a_new_candidate_is_tried():
    learner, draws, shares = corral.auto(seed=0, log_size=0), rng(1), []
    for _ in range(600):
        user, items = draws.normal(size=100), draws.normal(size=(5, 100))
        chances, decision = 1 / (1 + np.exp(-items @ user / 5)), learner.decide(user, items)
        learner.learn(decision.id, draws.random() > chances[decision.action])
        shares.append(chances[decision.action] / chances.max())
    assert np.mean(shares[-200:]) > 0.9  # uniform play has 0.6
    learner, offer = corral.auto(seed=0), [{"id": "old"}, {"id": "older"}]
    for roll in draws.random(1000):
        learner.learn(learner.decide(None, offer).id, roll > 0.1)
    assert 2 in [learner.decide(None, [*offer, {"id": "new"}]).action for _ in range(5)]
