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

ALGORITHM_METHODS = "restart", "propose", "update", "learn", "law", "slack", "absorb"
ENVIRONMENT_METHODS = "observe", "loss", "regret"


class InItsFolder(Wrapper):
    """A wrapper that calls an interpreted class with its folder in place, since it may import."""

    def __init__(self, inner: Any, spec: ClassSpec) -> None:
        super().__init__(inner)
        folder = spec.folder
        for method in ALGORITHM_METHODS + ENVIRONMENT_METHODS:
            setattr(self, method, functools.partial(call_in, folder, inner, method))


@compiled
class Guard(Wrapper, Watch):
    """The guard of a base or a master. `size` is the number of arms, or an action's length."""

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
    """A `Guard` for an interpreted class, whose actions may be of any type."""

    def checked(self, action: Any) -> Any:
        if isinstance(action, bool) or not isinstance(action, numbers.Real):
            raise NotAnAction(action)
        return super().checked(action)


@compiled
class VectorGuard(Guard):
    """The guard of an algorithm that plays vectors. A `size` of 0 allows any length."""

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
    """A `VectorGuard` for an interpreted class, whose actions may be of any type."""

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
    """A wrapper through which a user's master can still read the attributes of the base."""

    def __getattr__(self, name: str) -> Any:
        if name == "base" or name.startswith("__"):  # as when it is being copied
            raise AttributeError(name)
        return getattr(self.base, name)


@compiled
class Counted(Transparent):
    """A wrapper that counts the rounds in which a user's master says that it drew this base."""

    def __init__(self, base: Base) -> None:
        super().__init__(base)
        self.times_drawn = 0

    def update(self, feedback: Feedback) -> None:
        self.times_drawn += 1 if feedback.drawn else 0
        self.base.update(feedback)


@compiled
class CheckedFeedback(Transparent):
    """A wrapper that checks what a user's master tells a built-in base, which would trust it."""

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
                bool(drawn),
                float(probability),
                float(weighted),
                raw if seen else self.missing_loss(),
            )
        )

    def missing_loss(self) -> float | None:
        """Return None, typed as a loss that may be missing, which is what compiled bases take."""
        return 0.0 if self.bounded and not self.bounded else None


def will_compile(specs: Iterable[ClassSpec]) -> bool:
    return jit.is_on() and all(spec.cls in MARKED for spec in specs)


def folder_of_run(specs: Sequence[ClassSpec]) -> str | None:
    """Return the folder to keep in place for a whole run, which saves a switch at each call."""
    folders = [spec.folder for spec in specs if spec.folder]
    return folders[0] if folders and not will_compile(specs) else None


def offered_to(master: ClassSpec, specs: Sequence[ClassSpec], bases: list[Base]) -> list[Base]:
    """Return the bases for a master, with the built-in ones wrapped if it is the user's."""
    return [
        CheckedFeedback(base) if master.is_user_code and spec.kind in spec.registry else base
        for spec, base in zip(specs, bases, strict=True)
    ]


def guarded(
    algorithm: Any, spec: ClassSpec, sizes: Mapping[str, int], guards: list[Watch], compiles: bool
) -> Any:
    """Wrap a user's algorithm in a guard, and add that to `guards`. A built-in one needs none."""
    if not spec.is_user_code:
        return algorithm
    plain, inner = type(algorithm) not in MARKED, with_restart(algorithm)
    if not compiles:
        inner = InItsFolder(inner, spec)
    if "arms" in sizes:
        cls = PlainGuard if plain else Guard
        guards.append(cls(inner, spec, sizes["arms"]))
    else:
        cls = PlainVectorGuard if plain else VectorGuard
        guards.append(cls(inner, spec, sizes.get("dimension", 0)))
    return guards[-1]
