"""Watching an environment that is a class, in a run that holds any of the user's code."""

import copy
import math
import numbers
from typing import Any

import numpy as np

from corral.algorithms.adapters import unwrap
from corral.core.marks import compiled
from corral.environments.open_families import OpenInstance
from corral.user_code.faults import BadEntry, BadLoss, BadOutput, BadRegret, BadShape, Watch
from corral.user_code.guards import InItsFolder


@compiled
class EnvironmentGuard(Watch):
    def __init__(self, environment: Any, instance: OpenInstance) -> None:
        super().__init__(instance.spec)
        self.environment = environment
        self.least, self.most = instance.traits.loss_bounds
        self.shape = instance.context_shape
        self.total = 0.0  # of the losses, for the replay

    @property
    def unwrapped(self) -> Any:
        return unwrap(self.environment)

    def rule(self, what: str) -> str:
        bounds = f"[{self.least:g}, {self.most:g}]"
        return {
            BadLoss.what: f"but a loss is one finite number within its loss_bounds, {bounds}",
            BadRegret.what: "but regret is one finite number",
        }.get(what, f"but every context must be finite numbers of shape {self.shape}")

    def observe(self) -> Any:
        self.busy = True
        context = self.shown(self.environment.observe())
        self.busy = False
        return context

    def loss(self, action: Any) -> float:
        self.busy = True
        loss = self.played(action)
        if not (self.least <= loss <= self.most and math.isfinite(loss)):
            raise BadLoss(loss)
        self.total += loss
        self.busy = False
        return loss

    def regret(self) -> float:
        self.busy = True
        if not math.isfinite(regret := _number(BadRegret, self.environment.regret())):
            raise BadRegret(regret)
        self.busy = False
        return regret

    def shown(self, context: Any) -> Any:
        return context

    def played(self, action: Any) -> float:
        return float(self.environment.loss(action))


@compiled
class ArrayGuard(EnvironmentGuard):
    """A guard that shows a read-only copy of each context, which must keep its shape."""

    def __init__(self, environment: Any, instance: OpenInstance) -> None:
        super().__init__(environment, instance)
        self.context = np.array(instance.first_look[1], order="C")
        self.entries = self.context.reshape(-1)
        self.context.flags.writeable = False

    def shown(self, context: Any) -> Any:
        if context.shape != self.context.shape:
            raise BadShape(context.shape)
        for k, entry in enumerate(context.flat):
            if not math.isfinite(entry):
                raise BadEntry(entry)
            self.entries[k] = entry
        return self.context


class PlainEnvironmentGuard(EnvironmentGuard):
    """The guard of an interpreted run, which passes arrays on as copies.

    Either side may keep an array that the other goes on to reuse.
    """

    def __init__(self, environment: Any, instance: OpenInstance, keeps_shape: bool) -> None:
        super().__init__(environment, instance)
        self.keeps_shape = keeps_shape

    def shown(self, context: Any) -> Any:
        if self.keeps_shape:
            try:
                values = np.asarray(context)
                finite = np.isfinite(values)
            except (TypeError, ValueError):
                raise BadOutput(context) from None
            if values.shape != self.shape:
                raise BadShape(values.shape)
            if not finite.all():
                raise BadEntry(values[~finite][0])
            context = values
        if isinstance(context, np.ndarray):
            context = context.copy()
            context.flags.writeable = False
        return context

    def played(self, action: Any) -> float:
        if isinstance(action, np.ndarray):
            action = copy.copy(action)
        return _number(BadLoss, self.environment.loss(action))


def _number(fault: type[BadOutput], value: Any) -> float:
    value = value.item() if isinstance(value, np.ndarray) and not value.ndim else value
    if not isinstance(value, numbers.Real | np.bool_):
        raise fault(value)
    return float(value)


def guard_environment(
    environment: Any, instance: OpenInstance, will_compile: bool, is_read: bool
) -> EnvironmentGuard:
    """Wrap an environment in the guard that suits its run.

    `is_read` says that a built-in base reads the contexts, and trusts their shape.
    """
    is_array = isinstance(instance.first_look[1], np.ndarray)
    if will_compile and is_array:
        return ArrayGuard(environment, instance)
    if will_compile and not is_read:
        return EnvironmentGuard(environment, instance)
    if not will_compile:
        environment = InItsFolder(environment, instance.spec)
    keeps_shape = is_read or (is_array and instance.traits.dimension is not None)
    return PlainEnvironmentGuard(environment, instance, keeps_shape)
