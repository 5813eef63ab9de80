"""Base algorithms, by the `kind` that a study calls them."""

from corral.bases.epoch_greedy import EpochGreedy
from corral.bases.epsilon_greedy import EpsilonGreedy
from corral.bases.exp3 import Exp3
from corral.bases.fixed import Fixed
from corral.bases.linucb import LinUcb
from corral.bases.thompson import Thompson
from corral.bases.ucb import Ucb

BASES: dict[str, type] = {
    "epoch_greedy": EpochGreedy,
    "epsilon_greedy": EpsilonGreedy,
    "exp3": Exp3,
    "fixed": Fixed,
    "linucb": LinUcb,
    "thompson": Thompson,
    "ucb": Ucb,
}
