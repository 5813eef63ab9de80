"""Masters, by the `kind` that a study calls them."""

from corral.masters.audited_corral import AuditedCorral
from corral.masters.corral import CorralMaster
from corral.masters.corral_slides import CorralSlides
from corral.masters.exp3 import Exp3Master
from corral.masters.explore_then_commit import ExploreThenCommit
from corral.masters.hedge import Hedge
from corral.masters.uniform_exploration import UniformExploration

MASTERS: dict[str, type] = {
    "audited_corral": AuditedCorral,
    "corral": CorralMaster,
    "corral_slides": CorralSlides,
    "exp3": Exp3Master,
    "explore_then_commit": ExploreThenCommit,
    "hedge": Hedge,
    "uniform_exploration": UniformExploration,
}
