"""A reproducible replication of *Corralling a Band of Bandit Algorithms*.

These names and `corral.coba` are the public Python interface. Other modules are internal.
"""

from corral.analysis.exponents import Fit, fit_exponent
from corral.live.built_in import BuiltInBase, make_base
from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.live.master import Corral
from corral.algorithms.masters.log_barrier import log_barrier_step
from corral.core.protocols import Feedback

__all__ = [
    "BuiltInBase",
    "Corral",
    "Feedback",
    "Fit",
    "Leap",
    "compiled",
    "fit_exponent",
    "log_barrier_step",
    "make_base",
]
