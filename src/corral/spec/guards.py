"""Watching a user's base or master, so that a fault names the class and the round."""

import math
import numbers
import re
from pathlib import Path
from typing import Any

import numpy as np

from corral.algorithms.adapters import Wrapper, unwrap, with_restart
from corral.core.leap import Leap
from corral.core.marks import MARKED, compiled
from corral.core.protocols import Base, Feedback, declared
from corral.simulate.compiler.jit import CannotCompile
from corral.spec.algorithms import AlgorithmSpec
from corral.spec.plugins import describe

# Numba's words for everyday slips, and what to write instead.
ADVICE = {
    r"'super'|__class__": "super() is not supported: in the class, write parent_update = "
    "Parent.update, and call self.parent_update(…)",
    r"Unknown attribute '(\w+)' of type Generator": r"rng.\1 is not supported",
    r"Unknown attribute '(\w+)' of type \w+#"
    r"|Cannot resolve setattr: \(\w+#\w+\)\.(\w+)": r"\1\2 must "
    "be set in __init__, to a number below 2^63, a NumPy array (not a list or a dict), a generator "
    "or compiled objects",
    r"Untyped global name '(\w+)'": r"\1 must be a number, an array or a function marked @compiled",
    r"Int value is too large": "a whole number passes 2^63: write it as a float, such as 1e20",
    r"readonly array": "the context is read-only: work on a copy of it",
}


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
        self.proposals = 0  # a checksum of them all, for the replay

    @property
    def unwrapped(self) -> Any:
        return unwrap(self.base)

    def restart(self, loss_range: float) -> None:
        self.busy = True
        self.base.restart(loss_range)
        self.busy = False

    def propose(self, context: Any) -> int:
        self.busy = True
        arm = self.as_arm(self.base.propose(context))
        self.proposals = (31 * self.proposals + arm) % 65_521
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


@compiled
class CheckedFeedback(Wrapper):
    """Stands between a user's master and a built-in base, which trusts what it is told."""

    def __init__(self, base: Base) -> None:
        super().__init__(base)
        self.bounded = declared(unwrap(base)).needs_bounded_losses

    def __getattr__(self, name: str) -> Any:
        if name == "base" or name.startswith("__"):  # as when it is being copied
            raise AttributeError(name)
        return getattr(self.base, name)

    def restart(self, loss_range: float) -> None:
        if not 0 < loss_range < math.inf:
            raise ValueError(
                "it restarted a base with a loss range that is not positive and finite"
            )
        self.base.restart(float(loss_range))

    def update(self, feedback: Feedback) -> None:
        self.pass_on(feedback.drawn, feedback.probability, feedback.weighted_loss, feedback.loss)

    def pass_on(self, drawn: bool, probability: float, weighted: float, loss: float | None) -> None:
        if not 0 <= probability <= 1 + 1e-9:
            raise ValueError("it gave a base a probability outside [0, 1]")
        raw = 0.0
        if loss is not None:
            raw += loss
        if not math.isfinite(weighted + raw):
            raise ValueError("it gave a base a loss that is not a finite number")
        if self.bounded and not (0 <= raw <= 1 and weighted >= 0):
            raise ValueError("it gave a loss outside [0, 1] to a base that needs one inside")
        seen = loss is not None
        self.base.update(
            Feedback(
                bool(drawn), float(probability), float(weighted), raw if seen else self.nothing()
            )
        )

    def nothing(self) -> float | None:
        """None, but typed as a loss that may be missing, which is what compiled bases take."""
        return 0.0 if self.bounded and not self.bounded else None


def guard(algorithm: Any, spec: AlgorithmSpec, arms: int) -> Guard:
    cls = Guard if type(algorithm) in MARKED else PlainGuard
    return cls(with_restart(algorithm), arms, spec.name, spec.file)


def explain(error: Exception, guards: list[Guard], played: int | None) -> str | None:
    """What went wrong, or None if the fault is not a guarded class's. Bases must come first."""
    culprit = next((each for each in guards if each.busy), None)
    if culprit is None:
        return (
            _compiler_message(error, guards)
            if guards and isinstance(error, CannotCompile)
            else None
        )
    when = "before round 1" if played is None else f"in round {played}"
    if isinstance(error, NotAnArm):
        arms = f"a whole number from 0 to {culprit.arms - 1}"
        return f"{culprit.name} proposed {error.args[0]!r} {when}, but an action is {arms}"
    return f"{culprit.name} failed {when}: {describe(error, culprit.file)}"


def _compiler_message(error: Exception, guards: list[Guard]) -> str:
    """Numba reports a fault once for each call around it. The first report is the cause."""
    text = re.sub(r"\x1b\[\d+m", "", str(error))
    lines = (line.strip() for line in text.splitlines())
    cause = next(
        (line for line in lines if line and not line.startswith(("Failed in", "- Resol"))), ""
    )
    for pattern, advice in ADVICE.items():
        if found := re.search(
            pattern, text[: text.find('File "')] if 'File "' in text else text, re.S
        ):
            cause = found.expand(advice)
            break
    places = [(Path(file), line) for file, line in re.findall(r'File "(.*)", line (\d+)', text)]
    own = [
        (file, line)
        for file, line in places
        if file.resolve() in {each.file.resolve() for each in guards}
    ]
    where = "".join(f" ({file.name}, line {line})" for file, line in (own or places)[:1])
    names = " or ".join(dict.fromkeys(each.name for each in guards))
    return (
        f"{names} could not be compiled: {cause}{where}. It runs as plain Python without @compiled"
    )
