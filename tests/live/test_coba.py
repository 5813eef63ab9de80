import pickle

import coba
import numpy as np
import pytest
from helpers import Recorder, refusal, run

import corral
from corral.algorithms.bases.coba_learners import CobaBase
from corral.coba import CorralLearner


@pytest.mark.parametrize("factory", [coba.LinUCBLearner, coba.VowpalEpsilonLearner])
def test_a_contextual_learner_of_coba_wins_under_our_corral(factory):
    bases = [CobaBase(factory, arms=3, seed=0), CobaBase(coba.RandomLearner, arms=3, seed=1)]
    master, losses = corral.Corral(bases, horizon=1500, seed=0), []
    for label in np.random.default_rng(0).integers(3, size=1500):
        losses.append(float(master.propose(np.eye(3)[label]) != label))
        master.update(losses[-1])
    assert master.probabilities[0] > 0.9
    assert np.mean(losses[-500:]) < 0.15


def test_each_base_and_each_restart_has_a_seed_of_its_own():
    seeds = []

    def factory(seed):
        seeds.append(seed)
        return coba.RandomLearner(seed)

    CobaBase(factory, 2, seed=0).restart(4.0)
    CobaBase(factory, 2, seed=1, restarts=True).restart(4.0)
    assert len(set(seeds)) == len(seeds) == 3


def test_a_study_names_a_learner_of_coba(study_file, capsys):
    base = {"kind": "coba", "learner": "BanditEpsilonLearner", "options": {"epsilon": 0.1}}
    file = study_file(base_sets={"b": [base]}, horizons=[1000])
    regret = run(file)
    assert regret["regret"].nunique() > 4
    assert regret["regret"].mean() < 0.3 * 1000 / 4
    assert regret.equals(run(file))
    misspelt = study_file(base_sets={"b": [base | {"learner": "BanditEpsilon"}]})
    assert "did you mean 'BanditEpsilonLearner'" in refusal(misspelt, capsys)


def test_our_corral_is_a_learner_in_a_coba_experiment():
    environments = coba.Environments.from_lambda(
        1000, lambda t: None, lambda t, x: ["a", "b", "c"], lambda t, x, a: float(a == "b")
    ).shuffle(n=2)
    bases = [coba.FixedLearner([1, 0, 0]), corral.make_base("thompson", arms=3, seed=0)]
    result = coba.Experiment(environments, [CorralLearner(bases, 1000)]).run(quiet=True)
    rows = result.interactions.to_pandas()
    assert len(rows) == 2000
    assert rows.query("index > 500")["reward"].mean() > 0.9


def test_it_reports_the_probability_of_its_action_and_learns_on_policy_only():
    learner = CorralLearner([coba.FixedLearner(p) for p in ([1, 0], [1, 0], [0, 1])], 10)
    action, probability = learner.predict(None, ["a", "b"])
    assert probability == pytest.approx({"a": 2 / 3, "b": 1 / 3}[action])
    with pytest.raises(ValueError, match="just predicted"):
        learner.learn(None, "c", 1, 0.5)
    with pytest.raises(ValueError, match="reward"):
        learner.learn(None, action, 2, probability)


class ReturnsAPmf:
    def __init__(self, seed):
        pass

    def predict(self, context, actions):
        return {"pmf": [1 / len(actions)] * len(actions)}

    def learn(self, context, action, reward, probability):
        pass


@pytest.mark.parametrize(
    "factory",
    [
        *(coba.VowpalEpsilonLearner, coba.VowpalSoftmaxLearner, coba.VowpalSquarecbLearner),
        *(coba.LinTSLearner, coba.BanditEpsilonLearner, ReturnsAPmf),
    ],
)
def test_a_learner_samples_with_its_runs_seed_from_the_first_round(factory):
    assert {CobaBase(factory, 3, seed).propose(np.ones(1)) for seed in range(20)} == {0, 1, 2}


@pytest.mark.slow
def test_vowpals_regret_is_that_of_its_own_seeded_sampler(study_file):
    base = {"kind": "coba", "learner": "VowpalEpsilonLearner", "options": {"epsilon": "5e-2"}}
    environment = {"kind": "bernoulli", "losses": [0.8, 0.5, 0.2]}
    keys = {"environment": environment, "horizons": [300], "runs": 60, "masters": {}}
    assert 20 < run(study_file(base_sets={"b": [base]}, **keys))["regret"].mean() < 36


@pytest.mark.parametrize("actions", ["ab", "abcd"])
def test_another_number_of_actions_is_refused_with_both_counts(actions):
    learner = CorralLearner([corral.make_base("ucb", arms=3)], 10)
    with pytest.raises(ValueError, match=f"3 arms, and there are now {len(actions)} actions"):
        learner.predict(None, list(actions))


def test_it_can_be_evaluated_without_learning_and_takes_batches():
    environments = coba.Environments.from_lambda(
        8, lambda t: None, lambda t, x: ["a", "b"], lambda t, x, a: float(a == "b")
    )
    learner = CorralLearner([coba.FixedLearner(p) for p in ([1, 0], [0, 1])], 8)
    assert len(list(coba.SequentialCB(learn=None).evaluate(environments[0], learner))) == 8
    assert learner.probabilities == [0.5, 0.5]
    assert len(list(coba.SequentialCB().evaluate(environments.batch(4)[0], learner))) == 8
    assert learner.probabilities[1] > 0.5


class Heard(coba.FixedLearner):
    def learn(self, context, action, reward, probability):
        self.rounds = [*getattr(self, "rounds", []), (context, reward)]


def test_a_late_reward_goes_to_its_own_context_or_is_refused_by_the_base_that_cannot_take_it():
    learner = CorralLearner([heard := Heard([1, 0])], horizon=None)
    first, second = (learner.predict(each, ["a", "b"]) for each in ("c1", "c2"))
    learner.learn("c1", first[0], 1, first[1])
    learner.learn("c2", second[0], 0, second[1])
    assert heard.rounds == [("c1", 1), ("c2", 0)]
    learner = CorralLearner([Recorder(0)], 10)
    learner.predict("c1", ["a", "b"]), learner.predict("c2", ["a", "b"])
    with pytest.raises(ValueError, match="Recorder, has no method learn"):
        learner.learn("c1", "a", 1, 1.0)


def test_it_explores_among_the_actions_of_each_request():
    learner = CorralLearner([Heard([1, 0, 0, 0])], explore=0.4)
    found = {learner.predict(None, [*"abcd"]) for _ in range(200)}
    assert dict(found) == pytest.approx({"a": 0.7, "b": 0.1, "c": 0.1, "d": 0.1})


def test_a_learner_given_twice_is_refused():
    with pytest.raises(ValueError, match="twice"):
        CorralLearner([coba.RandomLearner()] * 2, 10)


def test_a_master_over_linucb_is_pickled_with_what_it_learnt_and_vowpal_says_why_not():
    def trained(factory):
        master = corral.Corral([CobaBase(factory, arms=3, seed=0)], horizon=100, seed=0)
        for _ in range(60):
            master.update(float(master.propose(np.ones(1)) != 2))
        return master

    assert pickle.loads(pickle.dumps(trained(coba.LinUCBLearner))).propose(np.ones(1)) == 2
    with pytest.raises(TypeError, match="VowpalEpsilonLearner cannot be pickled"):
        pickle.dumps(trained(coba.VowpalEpsilonLearner))


@pytest.mark.parametrize("bridge", ["CorralLearner", "CobaBase"])
def test_a_learner_that_is_never_restarted_is_told_every_late_reward(bridge):
    rewards = []

    class Always:
        def __init__(self, arm):
            self.arm = arm

        def predict(self, context, actions):
            return actions[self.arm], 1

        def learn(self, context, action, reward, probability):
            rewards.append(reward)

    if bridge == "CorralLearner":
        learner = CorralLearner([Always(0), Always(1)], horizon=200, eta=1)
        for t, (action, chance) in enumerate([learner.predict(t, [0, 1]) for t in range(200)]):
            learner.learn(t, action, 1 - action, chance)
    else:
        bases = [CobaBase(lambda seed, arm=arm: Always(arm), arms=2) for arm in (0, 1)]
        learner = corral.Corral(bases, horizon=200, eta=1, seed=0)
        for decision in [learner.decide() for _ in range(200)]:
            learner.learn(decision.id, decision.action)
    assert learner.probabilities[1] < 0.1  # so the master has raised that base's range
    assert len(rewards) == 200
