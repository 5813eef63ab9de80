"""A reproducible replication of *Corralling a Band of Bandit Algorithms*.

These names and `corral.coba` are the public Python interface. Other modules are internal.
"""

from corral.analysis.exponents import Fit, fit_exponent
from corral.built_in import BuiltInBase, make_base
from corral.core.leap import Leap
from corral.engine.marks import compiled
from corral.live import Corral
from corral.masters.log_barrier import log_barrier_step
from corral.protocol import Feedback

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
