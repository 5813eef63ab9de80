"""Costs that should not grow: a base's round with the horizon, and a CSV row with the file."""

import tempfile
import time
from pathlib import Path

import numpy as np

from corral.compiler import jit
from corral.environments.contextual import Iid
from corral.environments.own_data import Csv
from corral.simulate.assembly import new_game
from corral.simulate.specs import BaseSpec, LearnerSpec

BASES = [
    *("bistro", "bistro_plus", "brittle", "epoch_greedy", "epsilon_greedy", "exp3", "exp4"),
    *("fixed", "iltcb", "linucb", "thompson", "ucb_published", "ucb"),
]
OPTIONS = {"fixed": {"arm": 0}, "iltcb": {"psi": 1}}
ROUNDS = 2**20
REPEATS = 3


def round_cost(kind: str, horizon: int) -> float:
    """Nanoseconds a round, over whole runs on 4 contexts and 8 policies."""
    (instance,) = Iid(kind="iid", gaps=[0.25]).instances(horizon)
    learner = LearnerSpec("", "", "", (BaseSpec(kind=kind, **OPTIONS.get(kind, {})),))
    games = [new_game(learner, instance, seed) for seed in range(ROUNDS // horizon)]
    jit.play(games[0], 0)  # compiles
    start = time.process_time()
    for game in games:
        jit.play(game, horizon)
    return (time.process_time() - start) / ROUNDS * 1e9


def reading_cost(rows: int) -> float:
    """Seconds to turn a file of 10 numeric and 2 text columns into an environment."""
    rng = np.random.default_rng(0)
    table = np.hstack([rng.normal(size=(rows, 10)).round(4), rng.choice([*"abcde"], (rows, 2))])
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "data.csv")
        np.savetxt(file, table, "%s", ",", header=",".join("abcdefghijkl"), comments="")
        start = time.process_time()
        Csv(kind="csv", path=file, label="l").instances(1000)[0].start(rng)
        return time.process_time() - start


def main() -> None:
    print("| base | ns a round at T = 2^16 | at 2^20 | ratio |\n| --- | --- | --- | --- |")
    for kind in BASES:
        costs = [[round_cost(kind, horizon) for horizon in (2**16, 2**20)] for _ in range(REPEATS)]
        short, long = np.median(costs, axis=0)
        print(f"| `{kind}` | {short:.0f} | {long:.0f} | {long / short:.2f} |")
    costs = [[reading_cost(rows) for rows in (20_000, 200_000)] for _ in range(REPEATS)]
    small, large = np.median(costs, axis=0)
    print(
        f"\nA CSV of 20,000 rows: {small:.2f} s. Of 200,000: {large:.2f} s, {large / small:.1f}×."
    )


if __name__ == "__main__":
    main()
