"""Watching a user's base or master, so that a fault names the class and the round."""

import functools
import math
import numbers
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from corral.algorithms.adapters import Wrapper, unwrap, with_restart
from corral.compiler import jit
from corral.core.leap import Leap
from corral.core.marks import MARKED, compiled
from corral.core.protocols import Base, Feedback, declared
from corral.user_code.classes import ClassSpec
from corral.user_code.faults import NotAnAction, Watch
from corral.user_code.folders import call_in

METHODS = (
    *("restart", "propose", "update", "learn", "law"),
    *("slack", "absorb", "observe", "loss", "regret"),
)


class InItsFolder(Wrapper):
    """Calls an interpreted class with its own folder in place, since a method may import."""

    def __init__(self, inner: Any, spec: ClassSpec) -> None:
        super().__init__(inner)
        folder = spec.folder
        for method in METHODS:
            setattr(self, method, functools.partial(call_in, folder, inner, method))


@compiled
class Guard(Wrapper, Watch):
    """Watches a base or a master. `size` is the number of arms, or the length of an action."""

    def __init__(self, algorithm: Any, spec: ClassSpec, size: int) -> None:
        Wrapper.__init__(self, algorithm)
        Watch.__init__(self, spec)
        self.size = self.arms = size  # a user's master may read `arms`
        self.law_size = 0
        self.proposals = 0  # a checksum of them all, for the replay

    @property
    def unwrapped(self) -> Any:
        return unwrap(self.base)

    def rule(self, what: str) -> str:
        return f"a whole number from 0 to {self.size - 1}"

    def restart(self, loss_range: float) -> None:
        self.busy = True
        self.base.restart(loss_range)
        self.busy = False

    def propose(self, context: Any) -> Any:
        self.busy = True
        action = self.checked(self.base.propose(context))
        self.busy = False
        return action

    def update(self, feedback: Any) -> None:
        self.busy = True
        self.base.update(feedback)
        self.busy = False

    def learn(self, context: Any, action: Any, loss: float, probability: float) -> None:
        self.busy = True
        self.base.learn(context, action, loss, probability)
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

    def checked(self, action: Any) -> Any:
        if not (0 <= action < self.size and action == int(action)):
            raise NotAnAction(action)
        self.proposals = (31 * self.proposals + int(action)) % 65_521
        return int(action)


class PlainGuard(Guard):
    def checked(self, action: Any) -> Any:
        if isinstance(action, bool) or not isinstance(action, numbers.Real):
            raise NotAnAction(action)
        return super().checked(action)


@compiled
class VectorGuard(Guard):
    """A `size` of 0 allows actions of any length."""

    def __init__(self, algorithm: Any, spec: ClassSpec, size: int) -> None:
        super().__init__(algorithm, spec, size)
        self.total = 0.0  # of all their entries, for the replay

    def rule(self, what: str) -> str:
        return f"a vector of {self.size} finite numbers" if self.size else "made of finite numbers"

    def checked(self, action: Any) -> Any:
        values = np.asarray(action)
        self.total += values.sum()
        misshapen = self.size and (values.ndim > 1 or values.size != self.size)
        if misshapen or not math.isfinite(self.total):
            raise NotAnAction(action)
        return action


class PlainVectorGuard(VectorGuard):
    def checked(self, action: Any) -> Any:
        if isinstance(action, list | tuple) and self.size:
            action = np.array(action)
        numeric = isinstance(action, numbers.Real) or (
            isinstance(action, np.ndarray) and action.dtype.kind in "biuf"
        )
        if action is None or (self.size and not numeric):
            raise NotAnAction(action)
        return super().checked(action) if numeric else action


class Transparent(Wrapper):
    """A user's master can still read the attributes of the base inside."""

    def __getattr__(self, name: str) -> Any:
        if name == "base" or name.startswith("__"):  # as when it is being copied
            raise AttributeError(name)
        return getattr(self.base, name)


@compiled
class Counted(Transparent):
    """Counts the rounds in which a user's master says that it drew this base."""

    def __init__(self, base: Base) -> None:
        super().__init__(base)
        self.times_drawn = 0

    def update(self, feedback: Feedback) -> None:
        self.times_drawn += 1 if feedback.drawn else 0
        self.base.update(feedback)


@compiled
class CheckedFeedback(Transparent):
    """Stands between a user's master and a built-in base, which trusts what it is told."""

    def __init__(self, base: Base) -> None:
        super().__init__(base)
        self.bounded = declared(unwrap(base)).needs_bounded_losses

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


def will_compile(specs: Iterable[ClassSpec]) -> bool:
    return jit.is_on() and all(spec.cls in MARKED for spec in specs)


def folder_of_run(specs: Sequence[ClassSpec]) -> str | None:
    """The folder to keep in place for a whole run, which saves a switch at each call."""
    folders = [spec.folder for spec in specs if spec.folder]
    return folders[0] if folders and not will_compile(specs) else None


def offered_to(master: ClassSpec, specs: Sequence[ClassSpec], bases: list[Base]) -> list[Base]:
    """The bases as this master meets them."""
    return [
        CheckedFeedback(base) if master.is_user_code and spec.kind in spec.registry else base
        for spec, base in zip(specs, bases, strict=True)
    ]


def guarded(
    algorithm: Any, spec: ClassSpec, sizes: Mapping[str, int], guards: list[Watch], compiles: bool
) -> Any:
    """A built-in algorithm as it is. Any other gets a guard, which is added to `guards`."""
    if not spec.is_user_code:
        return algorithm
    plain, inner = type(algorithm) not in MARKED, with_restart(algorithm)
    inner = inner if compiles else InItsFolder(inner, spec)
    if "arms" in sizes:
        guards.append((PlainGuard if plain else Guard)(inner, spec, sizes["arms"]))
    else:
        cls = PlainVectorGuard if plain else VectorGuard
        guards.append(cls(inner, spec, sizes.get("dimension", 0)))
    return guards[-1]
