"""Watching a user's base or master, so that a fault names the class and the round."""

import math
import numbers
import re
from pathlib import Path
from typing import Any

import numpy as np

from corral.algorithms.adapters import Wrapper, with_restart
from corral.core.leap import Leap
from corral.core.marks import MARKED, compiled
from corral.spec.algorithms import AlgorithmSpec
from corral.spec.plugins import describe


class NotAnArm(ValueError):
    pass


@compiled
class Guard(Wrapper):
    """Is `busy` while the class runs. Compiled code has no traceback to tell who raised."""

    def __init__(self, algorithm: Any, arms: int, name: str, file: Path) -> None:
        super().__init__(algorithm)
        self.arms = arms
        self.name = name
        self.file = file
        self.busy = False
        self.law_size = 0

    def restart(self, loss_range: float) -> None:
        self.busy = True
        self.base.restart(loss_range)
        self.busy = False

    def propose(self, context: Any) -> int:
        self.busy = True
        arm = self.as_arm(self.base.propose(context))
        self.busy = False
        return arm

    def update(self, feedback: Any) -> None:
        self.busy = True
        self.base.update(feedback)
        self.busy = False

    def law(self) -> Any:
        self.busy = True
        law = np.asarray(self.base.law())
        self.law_size = self.law_size or law.size
        if law.size != self.law_size:
            raise ValueError("its law must keep its shape")
        arms = law.shape[-1]
        for row in range(law.size // arms):
            total = 0.0
            for k in range(row * arms, (row + 1) * arms):
                total += law.flat[k] if law.flat[k] >= 0 else math.nan
            if not abs(total - 1) < 1e-9:
                raise ValueError("its law must be chances that sum to 1")
        self.busy = False
        return law

    def slack(self, leap: Leap) -> None:
        self.busy = True
        self.base.slack(leap)
        self.busy = False

    def absorb(self, leap: Leap) -> None:
        self.busy = True
        self.base.absorb(leap)
        self.busy = False

    def as_arm(self, action: Any) -> int:
        if not (0 <= action < self.arms and action == int(action)):
            raise NotAnArm(action)
        return int(action)


class PlainGuard(Guard):
    def as_arm(self, action: Any) -> int:
        if isinstance(action, bool) or not isinstance(action, numbers.Real):
            raise NotAnArm(action)
        return super().as_arm(action)


def guard(algorithm: Any, spec: AlgorithmSpec, arms: int) -> Guard:
    cls = Guard if type(algorithm) in MARKED else PlainGuard
    return cls(with_restart(algorithm), arms, spec.name, spec.file)


def explain(error: Exception, guards: list[Guard], played: int | None) -> str | None:
    """What went wrong, or None if the fault is not a guarded class's. Bases must come first."""
    culprit = next((each for each in guards if each.busy), None)
    if culprit is None:
        failed_to_compile = guards and type(error).__module__.startswith("numba")
        return _compiler_message(error, guards) if failed_to_compile else None
    when = "before round 1" if played is None else f"in round {played}"
    if isinstance(error, NotAnArm):
        arms = f"a whole number from 0 to {culprit.arms - 1}"
        return f"{culprit.name} proposed {error.args[0]!r} {when}, but an action is {arms}"
    return f"{culprit.name} failed {when}: {describe(error, culprit.file)}"


def _compiler_message(error: Exception, guards: list[Guard]) -> str:
    """Numba reports a fault once for each call around it. The first report is the cause."""
    text = re.sub(r"\x1b\[\d+m", "", str(error))
    lines = (line.strip() for line in text.splitlines())
    cause = next(line for line in lines if line and not line.startswith(("Failed in", "- Resol")))
    place = re.search(r'File "(.*)", line (\d+)', text)
    where = f" ({Path(place[1]).name}, line {place[2]})" if place else ""
    names = " or ".join(dict.fromkeys(each.name for each in guards))
    return (
        f"{names} could not be compiled: {cause}{where}. It runs as plain Python without @compiled"
    )
