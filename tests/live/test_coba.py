import coba
import numpy as np
import pytest
from helpers import refusal, run

import corral
from corral.coba import CobaBase, CorralLearner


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
