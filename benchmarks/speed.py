"""Rounds per CPU second of CORRAL over EXP3 bases on 10 Bernoulli arms, beside coba's.

Run it with `make benchmark`. Both sides are timed in turn in one process, so the ratio
carries over to other machines better than the times do.
"""

import math
import random
import resource
import statistics
import time
from collections.abc import Callable
from functools import partial

import coba
import numpy as np
from fused import fused_regret

from corral.compiler import jit
from corral.environments.instance import TableInstance
from corral.simulate.assembly import new_game
from corral.simulate.specs import BaseSpec, LearnerSpec, MasterSpec

LOSSES = np.linspace(0.1, 0.9, 10)
HORIZON = 2**22
PEER_ROUNDS = 5_000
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
    instance = TableInstance("arms", LOSSES[None, None, None], np.array([HORIZON]))
    game = new_game(LearnerSpec("", "", "", bases, MasterSpec(kind="corral")), instance, 0)
    jit.play(game, 0)  # compiles
    start = time.process_time()
    jit.play(game, HORIZON)
    return (time.process_time() - start) / HORIZON * 1e9


def floor_cost() -> float:
    rng = np.random.Generator(np.random.SFC64(0))
    fused_regret(LOSSES, 3, rng)  # compiles
    start = time.process_time()
    fused_regret(LOSSES, HORIZON, rng)
    return (time.process_time() - start) / HORIZON * 1e9


def medians(*timers: Callable[[], float]) -> list[float]:
    """The timers take turns, so that a change in the machine's load reaches them all."""
    times = [[timer() for timer in timers] for _ in range(REPEATS)]
    return [statistics.median(each) for each in zip(*times, strict=True)]


def main() -> None:
    print("| M | corral, ns a round | coba, ns a round | ratio |\n| --- | --- | --- | --- |")
    for count in 2, 8:
        own, peer = medians(partial(own_cost, count), partial(peer_cost, count))
        print(f"| {count} | {own:.1f} | {peer:,.0f} | {peer / own:,.0f}× |")
    own, floor = medians(partial(own_cost, 2), floor_cost)
    print(
        f"\nAt M = 2 the hand-fused loop takes {floor:.1f} ns; the engine {own / floor:.2f}× that."
    )
    counts = [2, 8, 32, 128]
    costs = medians(*(partial(own_cost, count) for count in counts))
    print(
        "ns a round for each base:",
        ", ".join(f"{cost / M:.1f} at M = {M}" for M, cost in zip(counts, costs, strict=True)),
    )
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
