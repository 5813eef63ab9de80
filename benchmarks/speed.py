"""Rounds per CPU second of CORRAL over EXP3 bases on 10 Bernoulli arms, beside coba's.

Run it with `make benchmark`. Both sides are timed in turn in one process, so the ratio
carries over to other machines better than the times do.
"""

import math
import random
import resource
import statistics
import time

import coba
import numpy as np

from corral.engine import jit
from corral.environments.instance import Instance
from corral.studies.algorithms import BaseSpec, MasterSpec
from corral.studies.learners import LearnerSpec

LOSSES = np.linspace(0.1, 0.9, 10)
HORIZON = 2**22
PEER_ROUNDS = 10_000
REPEATS = 5


class PeerExp3:
    """EXP3 in coba's interface, since coba has none. It is given importance-weighted rewards."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.weights = [1.0] * len(LOSSES)
        self.rate = math.sqrt(2 * math.log(len(LOSSES)) / (len(LOSSES) * HORIZON))

    def predict(self, context: None, actions: list[int]) -> tuple[int, float]:
        (arm,) = self.random.choices(actions, self.weights)
        return arm, self.weights[int(arm)] / sum(self.weights)

    def learn(self, context: None, action: int, reward: float, probability: float) -> None:
        if reward:
            self.weights[int(action)] *= math.exp(self.rate * reward / probability)


def peer_cost(count: int) -> float:
    bases = [PeerExp3(seed) for seed in range(count)]
    master = coba.CorralLearner(bases, eta=math.sqrt(count / HORIZON), T=HORIZON)
    actions, losses, draws = list(range(len(LOSSES))), LOSSES.tolist(), random.Random(0)
    start = time.process_time()
    for _ in range(PEER_ROUNDS):
        arm, probability, state = master.predict(None, actions)
        master.learn(None, arm, float(draws.random() >= losses[int(arm)]), probability, **state)
    return (time.process_time() - start) / PEER_ROUNDS * 1e9


def own_cost(count: int) -> float:
    bases = (BaseSpec(kind="exp3"),) * count
    instance = Instance("arms", LOSSES[None, None, None], np.array([HORIZON]))
    game = LearnerSpec("", "", "", bases, MasterSpec(kind="corral")).new_game(instance, 0)
    jit.play(game, 0)  # compiles
    start = time.process_time()
    jit.play(game, HORIZON)
    return (time.process_time() - start) / HORIZON * 1e9


def main() -> None:
    print("| M | corral, ns a round | coba, ns a round | ratio |\n| --- | --- | --- | --- |")
    for count in 2, 8:
        pairs = [(own_cost(count), peer_cost(count)) for _ in range(REPEATS)]
        own, peer = map(statistics.median, zip(*pairs, strict=True))
        print(f"| {count} | {own:.1f} | {peer:,.0f} | {peer / own:,.0f}× |")
    print(f"\nPeak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
