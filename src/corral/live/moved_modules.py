"""The names by which pickles of the release 97b4c54 import modules that have since moved."""

import sys
from types import ModuleType

from corral.algorithms.bases import coba_learners
from corral.algorithms.masters import log_barrier
from corral.core import marks, protocols
from corral.live import built_in

sys.modules |= {
    "corral.bases.coba_learners": coba_learners,
    "corral.built_in": built_in,
    "corral.engine.marks": marks,
    "corral.masters.log_barrier": log_barrier,
    "corral.protocol": protocols,
    # Python imports a module's parent first.
    **{name: ModuleType(name) for name in ("corral.bases", "corral.engine", "corral.masters")},
}
