"""A reproducible replication of *Corralling a Band of Bandit Algorithms*.

These names and `corral.coba` are the public Python interface. Other modules are internal.
"""

from corral.advice.answers import Advice, LogAdvice
from corral.algorithms.masters.log_barrier import log_barrier_step
from corral.algorithms.masters.own import Band
from corral.analysis.exponents import Fit, fit_exponent
from corral.api import advise, check, evaluate, run
from corral.core import sources  # noqa: F401 (it notes the state of the code as it is imported)
from corral.core.leap import Leap
from corral.core.marks import compiled
from corral.core.protocols import Base, Environment, Feedback, Master
from corral.live import moved_modules  # noqa: F401 (importing it lets old pickles open)
from corral.live.auto import AutoLearner, auto
from corral.live.built_in import BuiltInBase, make_base
from corral.live.decisions import Decision
from corral.live.master import Corral, LiveMaster, make_master
from corral.live.regressors import river_base, sklearn_base
from corral.report.results import Results

__all__ = [
    "Advice",
    "AutoLearner",
    "Band",
    "Base",
    "BuiltInBase",
    "Corral",
    "Decision",
    "Environment",
    "Feedback",
    "Fit",
    "Leap",
    "LiveMaster",
    "LogAdvice",
    "Master",
    "Results",
    "advise",
    "auto",
    "check",
    "compiled",
    "evaluate",
    "fit_exponent",
    "log_barrier_step",
    "make_base",
    "make_master",
    "river_base",
    "run",
    "sklearn_base",
]
