"""Masters, by the `kind` that a study calls them."""

from corral.algorithms.masters.anytime_corral import AnytimeCorral
from corral.algorithms.masters.audited_corral import AuditedCorral
from corral.algorithms.masters.corral import CorralMaster
from corral.algorithms.masters.corral_slides import CorralSlides
from corral.algorithms.masters.d3rb import D3rb, D3rbAsCoded, Ed2rb, Ed2rbAsCoded
from corral.algorithms.masters.exp3 import Exp3Master
from corral.algorithms.masters.exp3_gains import Exp3Gains
from corral.algorithms.masters.explore_then_commit import ExploreThenCommit
from corral.algorithms.masters.hedge import Hedge
from corral.algorithms.masters.hedged_tsallis import HedgedTsallis
from corral.algorithms.masters.prepaid_corral import PrepaidCorral
from corral.algorithms.masters.regret_balancing import RegretBalancing
from corral.algorithms.masters.smoothed_corral import SmoothedCorral
from corral.algorithms.masters.tsallis_inf import TsallisInf
from corral.algorithms.masters.uniform_exploration import UniformExploration
from corral.core.protocols import Master

MASTERS: dict[str, type[Master]] = {
    "anytime_corral": AnytimeCorral,
    "audited_corral": AuditedCorral,
    "corral": CorralMaster,
    "corral_slides": CorralSlides,
    "d3rb": D3rb,
    "d3rb_as_coded": D3rbAsCoded,
    "ed2rb": Ed2rb,
    "ed2rb_as_coded": Ed2rbAsCoded,
    "exp3": Exp3Master,
    "exp3_gains": Exp3Gains,
    "explore_then_commit": ExploreThenCommit,
    "hedge": Hedge,
    "hedged_tsallis": HedgedTsallis,
    "prepaid_corral": PrepaidCorral,
    "regret_balancing": RegretBalancing,
    "smoothed_corral": SmoothedCorral,
    "tsallis_inf": TsallisInf,
    "uniform_exploration": UniformExploration,
}
