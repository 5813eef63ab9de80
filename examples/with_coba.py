"""CORRAL over two of coba's learners, in a coba experiment. It needs the coba extra."""

import coba

from corral.coba import CorralLearner

ROUNDS = 2000


def bases():
    return [coba.VowpalEpsilonLearner(seed=2), coba.RandomLearner(seed=3)]


environments = coba.Environments.from_linear_synthetic(ROUNDS, n_actions=3, seed=5).binary()
learners = [CorralLearner(bases(), horizon=ROUNDS), *bases()]
result = coba.Experiment(environments, learners).run(quiet=True)

rewards = result.interactions.to_pandas().groupby("learner_id")["reward"].mean()
for family, reward in zip(result.learners["family"], rewards, strict=True):
    print(f"{family}: mean reward {reward:.3f}")
