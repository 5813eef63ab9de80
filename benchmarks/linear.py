"""Linear Thompson sampling beside coba's, and SquareCB beside Vowpal Wabbit's."""

import time
from functools import partial

import coba
import numpy as np
import vowpalwabbit
from scipy import stats
from speed import medians

from corral.compiler import jit
from corral.environments import public_data
from corral.environments.instance import Instance
from corral.environments.labelled import one_pass
from corral.environments.open_families import OpenFamily
from corral.simulate.assembly import AnyGame, new_game
from corral.simulate.specs import BaseSpec, LearnerSpec

SHUFFLES = 5


def game_of(kind: str, instance: Instance, seed: int = 0) -> AnyGame:
    return new_game(LearnerSpec("", "", "", (BaseSpec(kind=kind),)), instance, seed)


def own_cost(game: AnyGame, rounds: int) -> float:
    """Microseconds a round."""
    jit.play(game, 0)  # compiles
    start = time.process_time()
    jit.play(game, rounds)
    return (time.process_time() - start) / rounds * 1e6


def action_sets(dimension: int) -> Instance:
    family = OpenFamily.model_validate({"kind": "action_sets", "theta": [1] * dimension, "norm": 1})
    return family.instances(10**5)[0]


def own_thompson(dimension: int) -> float:
    return own_cost(game_of("linear_thompson", action_sets(dimension)), 10**6 // dimension)


def peer_thompson(dimension: int, rounds: int = 1000) -> float:
    """Only coba's own calls are timed, while our side also pays for its environment."""
    world, spent = action_sets(dimension).start(np.random.default_rng(0)), 0.0
    learner = coba.LinTSLearner(features=["a"])
    for _ in range(rounds):
        actions = list(map(tuple, world.observe().tolist()))
        start = time.process_time()
        action, probability = learner.predict(None, actions)[:2]
        spent += time.process_time() - start
        reward = -world.loss(actions.index(action))
        start = time.process_time()
        learner.learn(None, action, reward, probability)
        spent += time.process_time() - start
    return spent / rounds * 1e6


def peer_pass(features: np.ndarray, losses: np.ndarray, seed: int) -> tuple[float, float]:
    """Microseconds a round and the share of mistakes, on ready lines that are parsed once."""
    rng, total = np.random.default_rng(seed), 0.0
    peer = vowpalwabbit.Workspace("--cb_explore_adf --squarecb -q xa --quiet")
    arms = [f"|a arm{arm}" for arm in range(losses.shape[1])]
    shared = [
        "shared |x " + " ".join(f"{k}:{value:.6f}" for k, value in enumerate(row) if value)
        for row in features
    ]
    start = time.process_time()
    for row, line in enumerate(shared):
        parsed = peer.parse([line, *arms])
        chances = peer.predict(parsed)
        arm = min(len(arms) - 1, int(np.searchsorted(np.cumsum(chances), rng.random())))
        parsed[arm + 1].set_label_string(f"0:{losses[row, arm]}:{chances[arm]}")
        peer.learn(parsed)
        peer.finish_example(parsed)
        total += losses[row, arm]
    return (time.process_time() - start) / len(shared) * 1e6, total / len(shared)


def squarecb(name: str) -> str:
    features, losses = public_data.load(name)
    rows, own, peer = len(losses), [], []
    for seed in range(SHUFFLES):
        game = game_of("squarecb", one_pass(name, features, losses, rows), seed)
        order = game.environment.order
        own.append((own_cost(game, rows), game.regret / rows))
        peer.append(peer_pass(features[order], losses[order], seed))
    (own_time, own_loss), (peer_time, peer_loss) = np.transpose(own), np.transpose(peer)
    low, high = stats.ttest_rel(own_loss, peer_loss).confidence_interval()
    times = np.median(own_time), np.median(peer_time)
    return (
        f"| {name} | {times[0]:.2f} | {times[1]:.0f} | {times[1] / times[0]:.0f}× "
        f"| {own_loss.mean():.1%} | {peer_loss.mean():.1%} "
        f"| {100 * low:+.1f} to {100 * high:+.1f} |"
    )


def main() -> None:
    own, peer = medians(partial(own_thompson, 10), partial(peer_thompson, 10))
    print(f"Linear Thompson at d = 10: {own:.2f} µs a round, coba {peer:.0f}: {peer / own:.0f}×.")
    sizes = [10, 40, 160, 320]
    costs = medians(*(partial(own_thompson, each) for each in sizes))
    print(
        "ns a round over d²:",
        ", ".join(
            f"{1e3 * cost / d**2:.1f} at d = {d}" for d, cost in zip(sizes, costs, strict=True)
        ),
    )
    print("\n| set | our µs a round | theirs | ratio | our mistakes | theirs | difference, 95% |")
    print("| --- " * 7 + "|")
    for name in "segment", "satimage", "nursery":
        print(squarecb(name))


if __name__ == "__main__":
    main()
