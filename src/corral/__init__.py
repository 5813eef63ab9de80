"""A reproducible replication of *Corralling a Band of Bandit Algorithms*."""

from corral.analysis.exponents import Fit, fit_exponent
from corral.engine.marks import compiled
from corral.masters.log_barrier import log_barrier_step
from corral.protocol import Feedback

__all__ = ["Feedback", "Fit", "compiled", "fit_exponent", "log_barrier_step"]
