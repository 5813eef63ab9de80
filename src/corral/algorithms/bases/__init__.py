"""Base algorithms, by the `kind` that a study calls them."""

from corral.algorithms.bases.auto import Auto
from corral.algorithms.bases.bgd import Bgd
from corral.algorithms.bases.bistro import Bistro
from corral.algorithms.bases.bistro_plus import BistroPlus
from corral.algorithms.bases.brittle import Brittle
from corral.algorithms.bases.clipped_exp4 import ClippedExp4
from corral.algorithms.bases.coba_learners import NamedCobaBase
from corral.algorithms.bases.decaying_greedy import DecayingGreedy
from corral.algorithms.bases.disjoint_thompson import DisjointThompson
from corral.algorithms.bases.epoch_greedy import EpochGreedy
from corral.algorithms.bases.epsilon_greedy import EpsilonGreedy
from corral.algorithms.bases.exp3 import Exp3
from corral.algorithms.bases.exp4 import Exp4
from corral.algorithms.bases.explore_first import ExploreFirst
from corral.algorithms.bases.fixed import Fixed
from corral.algorithms.bases.iltcb import Iltcb
from corral.algorithms.bases.linear_greedy import LinearGreedy
from corral.algorithms.bases.linear_thompson import LinearThompson, SphereThompson
from corral.algorithms.bases.linucb import LinUcb
from corral.algorithms.bases.prior_thompson import PriorThompson
from corral.algorithms.bases.scrible import Scrible
from corral.algorithms.bases.shared_linucb import SharedLinUcb
from corral.algorithms.bases.squarecb import SquareCb
from corral.algorithms.bases.thompson import Thompson
from corral.algorithms.bases.ucb import Ucb
from corral.algorithms.bases.ucb_published import UcbPublished
from corral.algorithms.models.blend import Blend
from corral.algorithms.models.forest import Forest
from corral.algorithms.models.kernel import Kernel
from corral.algorithms.models.neighbours import Neighbours
from corral.algorithms.models.scaled_linear import ScaledLinear
from corral.core.protocols import Base

BASES: dict[str, type[Base]] = {
    "auto": Auto,
    "bgd": Bgd,
    "bistro": Bistro,
    "bistro_plus": BistroPlus,
    "blend": Blend,
    "brittle": Brittle,
    "clipped_exp4": ClippedExp4,
    "coba": NamedCobaBase,
    "decaying_greedy": DecayingGreedy,
    "disjoint_thompson": DisjointThompson,
    "epoch_greedy": EpochGreedy,
    "epsilon_greedy": EpsilonGreedy,
    "exp3": Exp3,
    "exp4": Exp4,
    "explore_first": ExploreFirst,
    "fixed": Fixed,
    "forest": Forest,
    "iltcb": Iltcb,
    "kernel": Kernel,
    "linear_greedy": LinearGreedy,
    "linear_thompson": LinearThompson,
    "linucb": LinUcb,
    "neighbours": Neighbours,
    "prior_thompson": PriorThompson,
    "scaled_linear": ScaledLinear,
    "scrible": Scrible,
    "shared_linucb": SharedLinUcb,
    "sphere_thompson": SphereThompson,
    "squarecb": SquareCb,
    "thompson": Thompson,
    "ucb": Ucb,
    "ucb_published": UcbPublished,
}
