"""Masters, by the `kind` that a study calls them."""

from corral.masters.corral import CorralMaster
from corral.masters.exp3 import Exp3Master
from corral.masters.uniform_exploration import UniformExploration

MASTERS: dict[str, type] = {
    "corral": CorralMaster,
    "exp3": Exp3Master,
    "uniform_exploration": UniformExploration,
}
