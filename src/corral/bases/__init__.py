"""Base algorithms, by the `kind` that a study calls them."""

from corral.bases.bistro import Bistro
from corral.bases.bistro_plus import BistroPlus
from corral.bases.brittle import Brittle
from corral.bases.coba_learners import NamedCobaBase
from corral.bases.epoch_greedy import EpochGreedy
from corral.bases.epsilon_greedy import EpsilonGreedy
from corral.bases.exp3 import Exp3
from corral.bases.exp4 import Exp4
from corral.bases.fixed import Fixed
from corral.bases.iltcb import Iltcb
from corral.bases.linucb import LinUcb
from corral.bases.thompson import Thompson
from corral.bases.ucb import Ucb
from corral.bases.ucb_published import UcbPublished

BASES: dict[str, type] = {
    "bistro": Bistro,
    "bistro_plus": BistroPlus,
    "brittle": Brittle,
    "coba": NamedCobaBase,
    "epoch_greedy": EpochGreedy,
    "epsilon_greedy": EpsilonGreedy,
    "exp3": Exp3,
    "exp4": Exp4,
    "fixed": Fixed,
    "iltcb": Iltcb,
    "linucb": LinUcb,
    "thompson": Thompson,
    "ucb": Ucb,
    "ucb_published": UcbPublished,
}
