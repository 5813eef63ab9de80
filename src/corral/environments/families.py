"""Families of environments, by the `kind` that a study calls them."""

from corral.environments.arms import Bernoulli, Gaussian, Needle, Pairs
from corral.environments.bait import Bait
from corral.environments.cells import Cells, Nested
from corral.environments.contextual import Adversarial, Hybrid, Iid, Linear
from corral.environments.instance import Family
from corral.environments.labelled import Digits
from corral.environments.open_families import CLASSES, OpenFamily
from corral.environments.own_data import Csv
from corral.environments.phases import Phases, WorstPhases
from corral.environments.priors import Priors
from corral.environments.public_data import PublicData
from corral.environments.stairs import Ramps, Ties

ENVIRONMENTS: dict[str, type[Family]] = {
    "adversarial": Adversarial,
    "bait": Bait,
    "bernoulli": Bernoulli,
    "cells": Cells,
    "csv": Csv,
    "digits": Digits,
    "gaussian": Gaussian,
    "hybrid": Hybrid,
    "iid": Iid,
    "linear": Linear,
    "needle": Needle,
    "nested": Nested,
    "pairs": Pairs,
    "phases": Phases,
    "priors": Priors,
    "public_data": PublicData,
    "ramps": Ramps,
    "ties": Ties,
    "worst_phases": WorstPhases,
    **dict.fromkeys(CLASSES, OpenFamily),
}
