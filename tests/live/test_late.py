"""Decisions whose losses come late, in any order or never, under a master of any kind."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import numpy as np
import pytest
from helpers import TOLD, Listening, Recorder, rng
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

import corral
from corral.algorithms.masters import MASTERS

LOSSES = [0.9, 0.1, 0.6]
PROMPT = "explore_then_commit", "tsallis_inf"
LATE = [kind for kind in MASTERS if kind not in ("hedge", "smoothed_corral", *PROMPT)]


def band(*kinds, horizon=500):
    sizes = {"arms": 3, "horizon": horizon, "contexts": 2}
    return [corral.make_base(kind, seed=seed, **sizes) for seed, kind in enumerate(kinds)]


def fixed(*arms):
    return [corral.make_base("fixed", arms=3, arm=arm) for arm in arms]


def serve(master, rounds, delay=0, losses=LOSSES, waiting=None):
    waiting, made = [] if waiting is None else waiting, []
    for t in range(rounds):
        made.append(master.decide(t % 2))
        waiting.append(made[-1])
        if len(waiting) > delay:
            closed = waiting.pop(t % len(waiting))
            master.learn(closed.id, losses[closed.action])
    return made


@pytest.mark.parametrize("kind", [*LATE, *PROMPT])
def test_a_decision_that_is_closed_at_once_is_a_round_of_propose_and_update(kind):
    kinds = "exp3", "exp4", "epsilon_greedy", "clipped_exp4"
    old, new = (
        corral.make_master(kind, band(*kinds), 500, seed=0, **TOLD.get(kind, {})) for _ in "ab"
    )
    for t, decision in enumerate(serve(new, 300)):
        assert old.propose(t % 2) == decision.action
        old.update(LOSSES[decision.action])
    assert old.probabilities == pytest.approx(new.probabilities)


@pytest.mark.parametrize("horizon", [3000, None])
@pytest.mark.parametrize("kind", LATE)
def test_it_learns_from_late_losses_and_goes_on_alike_once_saved(kind, horizon):
    master = corral.make_master(
        kind, band("exp3", "ucb") + fixed(0), horizon, seed=0, **TOLD.get(kind, {})
    )
    serve(master, 700, 20, waiting=(waiting := []))
    restored = pickle.loads(pickle.dumps(master))
    made = serve(master, 500, 20, waiting=list(waiting))
    again = serve(restored, 500, 20, waiting=list(waiting))
    assert [each[1:] for each in made] == [each[1:] for each in again]
    assert np.mean([LOSSES[each.action] for each in made]) < 0.5  # the bases' mean is 0.53 at first


def test_a_late_loss_is_weighted_by_the_chances_of_its_own_round():
    master = corral.Corral(band("exp3") + fixed(0), 500, eta=0.001, seed=0)
    first = next(each for each in iter(master.decide, None) if each.base == 0)
    serve(master, 200)
    before, weights = master._master.unmixed.copy(), master.bases[0].base.weights
    totals = weights.losses.copy()
    master.learn(first.id, 0.75)
    assert master._master.unmixed == pytest.approx(
        corral.log_barrier_step(before, [1.5, 0], [0.001] * 2)
    )
    assert weights.losses - totals == pytest.approx(np.eye(3)[first.action] * 0.75 * 2 * 3)


def test_a_base_that_was_restarted_in_between_is_not_told():
    master = corral.Corral(band("exp3") + fixed(1), 5000, eta=1, seed=0)
    first = next(each for each in iter(master.decide, None) if each.base == 0)
    while master._master.band.thresholds[0] == 4:
        serve(master, 1, losses=[1, 0, 1])
    master.learn(first.id, 0.01)
    assert not master.bases[0].base.weights.losses.any()


@given(st.permutations(range(8)), st.sampled_from(["weighted", "agreeing", "shared", "raw"]))
def test_each_loss_reaches_its_own_context_though_the_caller_reuses_its_list(order, feedback):
    bases, context = [Listening(0), Listening(1)], [0]
    master, made = corral.Corral(bases, None, seed=0, feedback=feedback), []
    for context[0] in range(8):
        made.append(master.decide(context))
    for t in order:
        master.learn(made[t].id, t / 8)
    for place, base in enumerate(bases):
        heard = [t for t in order if feedback == "shared" or made[t].base == place]
        assert [each[:3] for each in base.rounds] == [([t], made[t].action, t / 8) for t in heard]


@pytest.mark.parametrize("id", [1, 7, -1, None, "0", 0.5, False, [0]])
def test_an_id_that_is_not_open_changes_nothing(id):
    master = corral.Corral(fixed(0, 1), None, seed=0)
    first, _ = master.decide(), master.discard(closed := master.decide().id)
    id = {1: closed, 0.5: float(first.id)}.get(id, id) if id != [0] else id
    before = pickle.dumps(master)
    for call in lambda: master.learn(id, 0.5), lambda: master.discard(id):
        with pytest.raises(KeyError, match="no decision"):
            call()
    with pytest.raises(ValueError, match="loss must be"):
        master.learn(first.id, 1.5)
    assert pickle.dumps(master) == before


@pytest.mark.parametrize(
    ("kind", "bases", "named"),
    [
        ("corral", lambda: [*fixed(0), Recorder()], "base 1, Recorder"),
        ("corral", lambda: band("bistro"), "base 0, bistro"),
        *((kind, lambda: fixed(0, 1), f"master {kind}") for kind in PROMPT),
    ],
)
def test_whatever_cannot_take_a_late_loss_is_named(kind, bases, named):
    master = corral.make_master(kind, bases(), 100, seed=0)
    first = master.decide(0)
    for call in master.decide, master.propose:
        with pytest.raises(RuntimeError, match=named):
            call(0)
    master.learn(first.id, 1)
    master.discard(master.decide(0).id)
    assert master.rounds == 1


def test_hedge_makes_no_decisions():
    with pytest.raises(TypeError, match="hedge can play only by propose"):
        corral.make_master("hedge", fixed(0, 1), 100).decide()


@pytest.mark.parametrize("default_loss", [None, 1.0])
def test_past_the_bound_the_oldest_decision_is_closed(default_loss):
    base = Listening(0)
    master = corral.Corral([base], None, most_open=3, default_loss=default_loss)
    with nullcontext() if default_loss else pytest.warns(RuntimeWarning, match="is discarded"):
        ids = [master.decide(t).id for t in range(3)]
        master.discard(ids[1])
        ids += [master.decide(t).id for t in range(3, 6)]
    assert master.open == tuple(ids[3:])
    assert [each[::2] for each in base.rounds] == ([(0, 1), (2, 1)] if default_loss else [])


def test_propose_may_be_used_while_decisions_are_open():
    base = Listening(0)
    master = corral.Corral([base], None)
    first = master.decide("a")
    master.propose("b")
    with pytest.raises(RuntimeError, match="propose is waiting"):
        master.learn(first.id, 0)
    master = pickle.loads(pickle.dumps(master))
    master.update(1)
    master.learn(first.id, 0)
    assert [each[::2] for each in master.bases[0].rounds] == [("b", 1), ("a", 0)]


def test_threads_may_share_a_master_and_save_it():
    master = corral.Corral(band("ucb", "exp3"), None, seed=0, feedback="shared")

    def request(t):
        decision = master.decide()
        copy = pickle.loads(pickle.dumps(master)) if t % 100 == 0 else master
        assert copy is master or copy.bases[0].base.rounds == copy.rounds
        master.learn(decision.id, LOSSES[decision.action])
        return decision.id

    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(request, range(1500)))) == 1500
    assert master.rounds == master.bases[0].base.rounds == 1500


@pytest.mark.parametrize(
    ("bases", "options"),
    [
        (lambda: [Recorder(0), Recorder(1)], {"explore": 0.2, "arms": 3}),
        (lambda: band("ucb", "thompson"), {"explore": 0.2, "feedback": "shared"}),
        (lambda: [corral.make_base("exp3", arms=3, horizon=10**6, seed=0), *band("thompson")], {}),
    ],
)
def test_an_inverse_propensity_estimate_of_each_arm_is_unbiased(bases, options):
    master = corral.Corral(bases(), 6000, eta=0.001, seed=0, **options)
    made = serve(master, 6000)
    for arm, loss in enumerate(LOSSES):
        terms = [(each.action == arm) * loss / each.probability for each in made]
        assert np.mean(terms) == pytest.approx(loss, abs=3.5 * np.std(terms) / 6000**0.5)
        assert np.std(terms) < 5


def test_chances_that_are_no_distribution_or_rule_out_the_proposal_are_refused():
    for chances, words in ([0.5, 0.2], "no distribution"), ([0, 1], "gave it no chance"):
        base = Listening(0)
        base.chances = lambda _, chances=chances: chances
        with pytest.raises(ValueError, match=words):
            corral.Corral([base], None).decide()


def test_with_no_horizon_a_base_is_retuned_and_one_with_learn_keeps_its_data():
    linucb = corral.make_base("linucb", arms=3, dimension=1, horizon=10, seed=0)
    master = corral.Corral([*band("exp3", horizon=10), linucb], None, seed=0, feedback="shared")
    for _ in range(300):
        master.update(LOSSES[master.propose([1])])
    assert master.bases[0].base.unit_rate == pytest.approx(np.sqrt(2 * np.log(3) / (3 * 512)))
    assert (linucb.base.factors**2).sum() == pytest.approx(3 + 300)


@pytest.mark.parametrize("kind", ["shared_linucb", "linear_thompson"])
def test_a_base_with_one_model_takes_any_number_of_candidates(kind):
    base, draws = corral.make_base(kind, dimension=2, horizon=999, seed=0, scale=0.2), rng(1)
    master, right = corral.Corral([base], None, seed=0, explore=0.05), []
    for t in range(300):
        rows = draws.random((2 + t % 5, 2))
        decision = master.decide(rows if t % 2 else sparse.csr_array(rows))
        master.learn(decision.id, rows[decision.action, 0])
        right.append(decision.action == rows[:, 0].argmin())
    assert np.mean(right[-100:]) > 0.8


def test_a_linear_base_takes_dicts_and_sparse_rows_as_it_takes_vectors():
    forms = (
        list,
        lambda row: dict(zip("abc", row, strict=True)),
        lambda row: sparse.csr_array([row]),
    )
    played = []
    for form in forms:
        master = corral.Corral(
            [corral.make_base("linear_greedy", arms=2, dimension=3, seed=0)], None, seed=0
        )
        played.append([])
        for row in rng(1).random((60, 3)):
            played[-1].append(master.propose(form(row)))
            master.update(row[played[-1][-1]])
            master = pickle.loads(pickle.dumps(master))
    assert played[0] == played[1] == played[2]


@pytest.mark.slow
def test_a_base_plays_alike_before_and_after_it_is_compiled(monkeypatch):
    def actions(patience):
        monkeypatch.setattr("corral.live.built_in.PATIENCE", patience)
        base = corral.make_base("kernel", arms=3, dimension=4, waves=8, seed=0)
        made = []
        master = corral.Corral([base], None, seed=0)
        for row in rng(1).random((200, 4)):
            made.append(master.decide(row))
            master.learn(made[-1].id, row[made[-1].action])
        return [each[1:] for each in made], base.__getstate__(), base._loaded is not None

    (*plain, _), (*fast, compiled) = actions(np.inf), actions(0.001)
    assert compiled and plain == fast
