"""What a service asks of any live learner: its ids, its order of learning, its log, its odds."""

import os
import pickle
import signal
import threading
import time
from collections import Counter
from types import MappingProxyType

import coba
import numpy as np
import pandas as pd
import pytest
from helpers import Listening, rng
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse, stats

import corral
from corral.coba import CobaBase, CorralLearner
from corral.core.contexts import Reader, Vectoriser


def master(seed=0, **options):
    return corral.Corral([corral.make_base("thompson", arms=3, seed=seed)], seed=seed, **options)


def test_no_id_is_issued_twice_by_a_restored_copy_or_a_new_learner():
    saved = pickle.dumps(first := master())
    learners = first, pickle.loads(saved), pickle.loads(saved), master()
    ids = [[each.decide().id for _ in range(5)] for each in learners]
    assert len({id for each in ids for id in each}) == 20 and max(map(max, ids)) < 2**53
    with pytest.raises(KeyError):
        learners[1].learn(ids[0][0], 0)


class Slow(Listening):
    def propose(self, context):
        if context:
            context.set()
            time.sleep(0.1)
        return 0


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_child_forked_during_a_decision_has_ids_and_draws_of_its_own():
    learner, inside, found = corral.Corral([Slow(0)], explore=1, arms=1000), threading.Event(), []
    (thread := threading.Thread(target=learner.decide, args=[inside])).start()
    inside.wait()
    for _ in range(2):
        read, write = os.pipe()
        if not (child := os.fork()):
            try:
                signal.signal(signal.SIGALRM, signal.SIG_DFL), signal.alarm(10)
                os.write(write, pickle.dumps([learner.decide()[:2] for _ in range(8)]))
            finally:
                os._exit(0)
        os.close(write), os.waitpid(child, 0)
        found.append(pickle.loads(os.read(read, 10**4)))
        os.close(read)
    thread.join()
    found.append([learner.decide()[:2] for _ in range(8)])
    assert len({id for each in found for id, _ in each}) == 24
    assert len({tuple(action for _, action in each) for each in found}) == 3


@given(st.lists(st.none() | st.integers(0, 3), min_size=1, max_size=15), st.integers(0, 15))
def test_under_a_default_loss_clicks_and_misses_are_learnt_in_the_order_of_decision(waits, saved):
    learner, ids = corral.Corral([Listening(0)], most_open=4, default_loss=1), []
    for t in range(len(waits) + 4):
        ids.append(learner.decide(t).id)
        for made, wait in enumerate(waits):
            if wait == t - made:
                learner.learn(ids[made], 0)
        if t == saved:
            learner = pickle.loads(pickle.dumps(learner))
    expected = [(t, float(wait is None)) for t, wait in enumerate(waits)]
    assert [each[::2] for each in learner.bases[0].rounds] == expected
    assert list(learner.take_log()[["x0", "loss"]].itertuples(index=False)) == expected


@pytest.mark.parametrize(
    "make",
    [
        master,
        lambda **options: corral.auto(3, **options),
        lambda **options: corral.make_master("d3rb", [Listening(0)], 100, **options),
    ],
)
def test_a_default_loss_asks_how_long_to_wait(make):
    with pytest.warns(RuntimeWarning, match="learning can lag by 100,000 decisions"):
        make(default_loss=1)
    pickle.loads(pickle.dumps(make(default_loss=1, most_open=100_000)))


def test_a_log_says_how_many_rows_it_had_no_room_for():
    learner = corral.Corral([Listening(0)], log_size=5)
    for t in range(12):
        learner.learn(learner.decide(t).id, 0)
    with pytest.warns(RuntimeWarning, match="no room for 7 earlier"):
        assert list(learner.take_log()["x0"]) == [7, 8, 9, 10, 11]


def test_the_log_of_wide_sparse_rows_takes_memory_in_proportion_to_their_entries():
    learner, draws = corral.Corral([Listening(0)]), rng(1)
    columns = draws.integers(2**18, size=(300, 20))
    for each in columns:
        row = sparse.csr_array((np.ones(20), ([0] * 20, each)), shape=(1, 2**18))
        learner.learn(learner.decide(row).id, 0)
    log = learner.take_log()
    assert log.memory_usage().sum() < 30 * columns.size
    assert log[columns[7, 3]].iloc[7] == 1


@given(st.permutations("abc"), st.sampled_from([dict, MappingProxyType, pd.Series, "frame"]))
def test_named_features_are_read_by_name(order, form):
    values, vectoriser = {"a": 1.0, "b": 2.0, "c": 3.0}, Vectoriser()
    form = (lambda each: pd.DataFrame([each])) if form == "frame" else form
    first = vectoriser(form(values))
    assert list(vectoriser(form({name: values[name] for name in order}))) == list(first)


@pytest.mark.parametrize("empty", [None, {}, []])
@pytest.mark.parametrize("later", [{"a": 2.0}, [2.0]])
def test_an_empty_context_fixes_no_form(empty, later):
    vectoriser = Vectoriser()
    assert not len(vectoriser(empty)) and vectoriser(later)[0] == 2


def test_thousands_of_texts_stay_apart_and_leave_the_numbers_alone():
    reader = Reader("context")
    read = [reader.read({"id": str(t), "age": 7}) for t in range(3000)]
    assert len({each.keys for each in read}) == 3000 and len(reader.places) == 32
    assert all(each.numbers.sum() == each.numbers[0] == 7 for each in read)


@pytest.mark.parametrize(
    "make",
    [
        lambda: corral.auto(3, features=5000),
        lambda: corral.auto(3, features=10**400),
        lambda: corral.auto(1000, features=2000),
        lambda: corral.make_base("exp3", arms=10**9, horizon=10),
        lambda: corral.make_base("exp4", arms=1000, contexts=10**7, horizon=10),
        lambda: Vectoriser()({"a": 10**400}),
        lambda: Vectoriser()([10**400]),
    ],
)
def test_a_size_past_its_limit_is_refused_at_once(make):
    with pytest.raises(ValueError, match=r"limit|below"):
        make()


def test_a_linear_model_of_river_learns_from_text():
    from river import linear_model

    base = corral.river_base(linear_model.LinearRegression(), arms=2, seed=0)
    for t in range(200):
        base.learn({"city": "ab"[t % 2]}, t // 2 % 2, float(t % 2 != t // 2 % 2), 0.5)
    assert [base.chances({"city": each}).argmax() for each in "ab"] == [0, 1]


def test_a_regressor_of_scikit_learn_takes_features_after_empty_contexts():
    from sklearn.linear_model import SGDRegressor

    base = corral.sklearn_base(SGDRegressor(), arms=2, seed=0)
    for context in None, None, {"a": 1}, None, {"a": 2}:
        base.learn(context, base.propose(context), 0.5, 1)


@given(st.lists(st.tuples(*[st.sampled_from([1, 2, 30, 700, 20_000])] * 2), min_size=2, max_size=3))
def test_the_probability_of_thompson_sampling_is_the_integral(counts):
    base = corral.make_base("thompson", arms=len(counts), seed=0)
    base.base.losses[:], base.base.wins[:] = zip(*counts, strict=True)
    decision = corral.Corral([base], seed=0).decide()
    own, others = counts[decision.action], np.delete(counts, decision.action, axis=0)
    draws = stats.beta.ppf((np.arange(500) + 0.5) / 500, *own)
    exact = stats.beta.sf(draws[:, None], *others.T).prod(axis=1).mean()
    assert decision.probability == pytest.approx(exact, abs=0.004)


VECTOR, ROWS = [0.6, 0.3], [[0.6, 0.3], [0.1, 0.5], [0.4, 0.4]]
CONTEXTS = {"linucb": VECTOR, "disjoint_thompson": VECTOR}
CONTEXTS |= {"shared_linucb": ROWS, "linear_thompson": ROWS}
RANDOM = "thompson ucb ucb_published decaying_greedy epoch_greedy explore_first iltcb bistro"


@pytest.mark.parametrize("allowed", [None, [0, 2]])
@pytest.mark.parametrize("kind", [*RANDOM.split(), "bistro_plus", *CONTEXTS, "exp3", "coba"])
def test_a_probability_is_how_often_its_action_is_played(kind, allowed):
    base = CobaBase(coba.RandomLearner, 3, seed=0)
    if kind != "coba":
        base = corral.make_base(kind, arms=3, horizon=1000, contexts=1, dimension=2, seed=0)
    learner, context = corral.Corral([base], 1000, seed=0, arms=3), CONTEXTS.get(kind, 0)
    learner.learn(learner.decide(context).id, 0.7)
    counts, chances = Counter(), {}
    for _ in range(300):
        id, action, probability, _ = learner.decide(context, allowed=allowed)
        learner.discard(id)
        counts[action] += 1
        chances.setdefault(action, []).append(probability)
    assert set(counts) <= set(allowed or range(3))
    for action, count in counts.items():  # the inverses of its probabilities add up to the rounds
        weights = 1 / np.array(chances[action])
        spread = np.sqrt((weights * (weights - 1)).clip(0).sum())
        assert weights.sum() == pytest.approx(300, abs=4 * spread + 1e-6), count


def test_coba_is_told_the_probability_over_all_that_its_learners_might_have_done():
    learner = CorralLearner([coba.RandomLearner(), coba.FixedLearner([0.8, 0.2])], seed=0)
    found = {learner.predict(None, ["a", "b"]) for _ in range(50)}
    assert len(found) == 2 and dict(found) == pytest.approx({"a": 0.65, "b": 0.35})


@pytest.mark.parametrize("allowed", [[], [3], [-1], [0.5], [True, False], "1", 1, {0: 1}])
def test_allowed_must_list_arms(allowed):
    with pytest.raises(ValueError, match="allowed must list"):
        master().decide(allowed=allowed)


@pytest.mark.parametrize("warmed_on", [{}, {"city": "Oslo"}], ids=["numbers", "texts too"])
def test_a_reader_takes_new_names_after_a_log_and_digits_as_the_log_had_them(warmed_on):
    reader = Reader("context")
    if not warmed_on:
        reader.name(["zip"])
    logged = reader.read({"zip": 101} | warmed_on)
    asked = reader.read({"zip": "101"} | warmed_on)
    assert (list(asked.numbers), asked.keys) == (list(logged.numbers), logged.keys)
    first, second = (reader.read({"zip": 101, "new": each}) for each in "ab")
    assert first.keys != second.keys and first.numbers[0] == 101
