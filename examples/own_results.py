"""Fit exponents to regrets from your own simulator, in Python and with `corral fit`."""

import csv
import subprocess
import sys
from pathlib import Path

import numpy as np

import corral

rng = np.random.default_rng(0)
horizons = [1000, 4000, 16_000, 64_000]


def follow_a_coin(horizon):
    """The regret of guessing, against the better of two fair coins in hindsight: about √T."""
    return abs(rng.binomial(horizon, 0.5) - horizon / 2)


regrets = [[follow_a_coin(horizon) for _ in range(400)] for horizon in horizons]
print(corral.fit_exponent(horizons, regrets))

table = Path("output", "own_results.csv")
table.parent.mkdir(exist_ok=True)
with table.open("w", newline="") as file:
    writer = csv.writer(file)
    writer.writerow(["learner", "horizon", "regret"])
    for horizon, runs in zip(horizons, regrets, strict=True):
        writer.writerows(["guessing", horizon, regret] for regret in runs)

command = ["fit", table, "--figure", table.with_suffix(".png")]
subprocess.run([sys.executable, "-m", "corral", *command], check=True)
