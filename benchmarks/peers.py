"""Vowpal Wabbit and coba's CORRAL on the sealed sets, on the shuffles that the bake-off plays.

It takes about ten minutes, and writes results/peers.csv, which the bake-off's tables read.
"""

from importlib import metadata
from pathlib import Path

import coba
import numpy as np
import pandas as pd
import vowpalwabbit

import corral
from corral.data.tables import write_table
from corral.environments.public_data import load
from corral.study.loading import BUNDLED, read_yaml

SHUFFLES = 4


class Vowpal:
    """Each arm is an action with its own weights for the context, through `-q xa`."""

    sees_every_round = False

    def __init__(self, arms, rng, flags=""):
        self.workspace = vowpalwabbit.Workspace(f"--cb_explore_adf --quiet {flags}")
        self.actions = [f"|a arm{arm}" for arm in range(arms)]
        self.rng = rng

    def propose(self, context):
        features = " ".join(f"{k}:{each:.6g}" for k, each in enumerate(context.tolist()) if each)
        self.lines = [f"shared |x {features}", *self.actions]
        chances = np.array(self.workspace.predict(self.lines))
        self.arm = int(np.searchsorted(chances.cumsum(), self.rng.random() * chances.sum()))
        self.chance = chances[self.arm]
        return self.arm

    def update(self, feedback):
        # A cost is minus the reward, so that an arm that was never played looks poor.
        self.lines[1 + self.arm] = f"0:{feedback.loss - 1}:{self.chance} {self.actions[self.arm]}"
        self.workspace.learn(self.lines)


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


def main() -> None:
    sealed, rows = read_yaml(BUNDLED / "bakeoff-sealed.yaml"), []
    for name in sealed["environment"]["sets"]:
        study = {
            "seed": sealed["seed"],
            "runs": SHUFFLES,
            "paired": True,
            "horizons": [len(load(name)[1])],
            "environment": {"kind": "public_data", "sets": [name]},
            "base_sets": {"peers": [each | {"label": label} for label, each in PEERS.items()]},
        }
        rows.append(corral.run(study, progress=False).regret)
        mistakes = 100 * rows[-1].groupby("learner")["regret"].mean() / study["horizons"][0]
        print(name, mistakes.round(1).to_dict(), flush=True)
    table = pd.concat(rows)[["learner", "instance", "horizon", "run", "regret"]]
    versions = ", ".join(f"{each} {metadata.version(each)}" for each in ("vowpalwabbit", "coba"))
    table = table.assign(learner=table["learner"].str.removeprefix("alone:"), note=versions)
    write_table(
        table.assign(seed=sealed["seed"]), Path(__file__).parents[1] / "results" / "peers.csv"
    )


if __name__ == "__main__":
    main()
