"""Vowpal Wabbit and coba's CORRAL on the sealed sets and worlds, in the bake-off's own runs.

It writes results/peers.csv, which the bake-off's tables read. Name some of the parts `defaults`,
`tuned` and `clicks` to play only those. They take about 10, 2 and 8 minutes.
"""

import sys
from collections import deque
from importlib import metadata
from pathlib import Path

import coba
import numpy as np
import pandas as pd
import vowpalwabbit

import corral
from corral.core.schema import parse_number
from corral.data.tables import read_table, write_table
from corral.environments.clicks import HEAD
from corral.environments.public_data import SETS, load
from corral.study.loading import BUNDLED, read_yaml

SHUFFLES = 4
FILE = Path(__file__).parents[1] / "results" / "peers.csv"
# Each grid holds three ways to explore at three learning rates.
FOR_SETS = [
    f"-q xa {explores} -l {rate}"
    for explores in ("--epsilon 0", "--epsilon 0.02", "--squarecb --gamma_scale 1000")
    for rate in (0.1, 0.5, 2)
]
FOR_CLICKS = [
    f"-q xa {explores} -l {rate}"
    for explores in ("--epsilon 0.1", "--squarecb --gamma_scale 10", "--squarecb --gamma_scale 100")
    for rate in (0.002, 0.02, 0.2)
]
TUNING_WORLDS = ["flat", "segments", "news", "revenue"]


def as_text(features):
    return " ".join(f"{k}:{each:.6g}" for k, each in enumerate(features.tolist()) if each)


class Vowpal:
    """Each arm is an action with its own weights for the context, through `-q xa`."""

    sees_every_round = False

    def __init__(self, arms, rng, flags=""):
        self.workspace = vowpalwabbit.Workspace(f"--cb_explore_adf --quiet {flags}")
        self.actions = [f"|a arm{arm}" for arm in range(arms)]
        self.rng = rng
        self.delay, self.waiting = 0, deque()

    def propose(self, context):
        return self.choose([f"shared |x {as_text(context)}", *self.actions])

    def choose(self, lines):
        self.lines = lines
        chances = np.array(self.workspace.predict(self.lines))
        self.arm = int(np.searchsorted(chances.cumsum(), self.rng.random() * chances.sum()))
        self.chance = chances[self.arm]
        return self.arm

    def update(self, feedback):
        # A cost is minus the reward, so that an arm that was never played looks poor.
        line = self.lines[1 + self.arm]
        self.lines[1 + self.arm] = f"0:{feedback.loss - 1}:{self.chance} {line}"
        self.waiting.append(self.lines)
        if len(self.waiting) > self.delay:
            self.workspace.learn(self.waiting.popleft())


class VowpalOnClicks(Vowpal):
    """It reads the matrix of the environment `clicks`. An item has its id and its features."""

    first_item = None

    def propose(self, context):
        self.delay, users, features = map(int, context[0, :3])
        if self.first_item != context[1, 0]:
            self.first_item = context[1, 0]
            self.actions = [f"|a id{r[0]:.0f} {as_text(r[1 : 1 + features])}" for r in context[1:]]
        return super().propose(context[0, HEAD : HEAD + users])


class CobaCorral:
    """coba's CORRAL in its off-policy mode, over two of Vowpal Wabbit's learners."""

    sees_every_round = False

    def __init__(self, arms, horizon, seed):
        kinds = coba.VowpalEpsilonLearner, coba.VowpalSquarecbLearner
        bases = [each(features=[1, "a", "ax"], seed=seed + k) for k, each in enumerate(kinds, 1)]
        self.master = coba.CorralLearner(bases, T=horizon, mode="off-policy", seed=seed)
        self.actions = [tuple(row) for row in np.eye(arms, dtype=int).tolist()]

    def propose(self, context):
        self.context = context.tolist()
        self.action, self.chance, self.notes = self.master.predict(self.context, self.actions)
        return self.actions.index(self.action)

    def update(self, feedback):
        self.master.learn(self.context, self.action, 1 - feedback.loss, self.chance, **self.notes)


PEERS = {
    "Vowpal Wabbit": {"kind": Vowpal, "flags": "-q xa"},
    "Vowpal Wabbit's SquareCB": {"kind": Vowpal, "flags": "-q xa --squarecb"},
    "Vowpal Wabbit's automl": {"kind": Vowpal, "flags": "--automl 4 --oracle_type one_diff"},
    "coba's off-policy CORRAL": {"kind": CobaCorral},
}


def play(name, learners, runs, **changes):
    """Play some learners on the instances of a bundled study, in its own first runs."""
    study = read_yaml(BUNDLED / f"{name}.yaml") | changes
    entries = [each | {"label": label} for label, each in learners.items()]
    common = {"seed": study["seed"], "runs": runs, "paired": True, "every_instance": True}
    parts = [(study["environment"], int(parse_number(study["horizons"][0])))]
    if study["environment"]["kind"] == "public_data":  # each set ends with its rows
        parts = [
            ({"kind": "public_data", "sets": [each]}, min(parts[0][1], len(load(each)[1])))
            for each in study["environment"].get("sets", SETS)
        ]
    studies = (common | {"environment": each, "horizons": [rounds]} for each, rounds in parts)
    tables = [
        corral.run(each | {"base_sets": {"all": entries}}, progress=False) for each in studies
    ]
    table = pd.concat([each.regret for each in tables]).assign(seed=study["seed"])
    return table.assign(learner=table["learner"].str.removeprefix("alone:"))


def best_of(kind, grid, name, **changes):
    """Return the flags of least regret on a study, as a share of each instance's mean."""
    learners = {str(place): {"kind": kind, "flags": flags} for place, flags in enumerate(grid)}
    regrets = play(name, learners, 1, **changes).pivot_table("regret", "learner", "instance")
    shares = (regrets / regrets.mean()).mean(axis=1).rename(lambda place: grid[int(place)])
    print(shares.round(3).to_string(), flush=True)
    return {"kind": kind, "flags": shares.idxmin()}


def defaults():
    return play("bakeoff-sealed", PEERS, SHUFFLES).assign(note="")


def tuned():
    best = best_of(Vowpal, FOR_SETS, "bakeoff")
    table = play("bakeoff-sealed", {"Vowpal Wabbit tuned": best}, SHUFFLES)
    return table.assign(note=f", {best['flags']}")


def clicks():
    worlds = {"kind": "clicks", "grid": {"world": TUNING_WORLDS}}
    best = best_of(VowpalOnClicks, FOR_CLICKS, "clicks", environment=worlds)
    table = play("clicks-sealed", {"Vowpal Wabbit tuned": best}, SHUFFLES)
    return table.assign(note=f", {best['flags']}")


def main(parts) -> None:
    versions = ", ".join(f"{each} {metadata.version(each)}" for each in ("vowpalwabbit", "coba"))
    for part in parts:
        table = globals()[part]()
        table = table.assign(note=versions + table["note"])
        table = table[["learner", "instance", "horizon", "run", "regret", "note", "seed"]]
        table = pd.concat([read_table(FILE), table]) if FILE.is_file() else table
        write_table(table.drop_duplicates(["learner", "instance", "run"], keep="last"), FILE)


if __name__ == "__main__":
    main(sys.argv[1:] or ["defaults", "tuned", "clicks"])
