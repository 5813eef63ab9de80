"""Which simulator plays a run, and which algorithms can leap or skip."""

from typing import Any, NamedTuple

from corral.core.protocols import SimulatorKind, declared

LEAP_METHODS = "law", "slack", "absorb"


class Mode(NamedTuple):
    """The simulator of one run."""

    kind: SimulatorKind
    tolerance: float = 0.0  # the share by which a probability may change within a leap


EXACT = Mode(SimulatorKind.EXACT)
SKIP = Mode(SimulatorKind.SKIP)


def leaping(tolerance: float) -> Mode:
    return Mode(SimulatorKind.LEAP, tolerance)


def why_no_leap(cls: type) -> str | None:
    """Return why a class cannot leap, or None if it has opted in."""
    if missing := [method for method in LEAP_METHODS if not callable(getattr(cls, method, None))]:
        return f"it has no method called {missing[0]}"
    # Leaps never call these two, so inherited leaps would play the parent's algorithm.
    for method in "propose", "update":
        if _depth(cls, method) < min(_depth(cls, each) for each in LEAP_METHODS):
            return f"it replaces its parent's {method}, but none of {', '.join(LEAP_METHODS)}"
    return None


def why_no_skip(cls: type) -> str | None:
    """Return why a class cannot skip, or None if it has opted in."""
    if reason := why_no_leap(cls):
        return reason
    promise = "changes_only_at_losses"
    if not getattr(cls, promise, False):
        return "it does not declare that it changes only at losses"
    for method in "propose", "update", "law", "absorb":
        if _depth(cls, method) < _depth(cls, promise):
            return f"it replaces its parent's {method}, but does not declare {promise} again"
    return None


def _depth(cls: type, name: str) -> int:
    """Return how far up the class's bases an attribute is defined."""
    return next(place for place, each in enumerate(cls.__mro__) if name in vars(each))


def why_not(kind: str, cls: type, options: dict[str, Any]) -> tuple[str, str] | None:
    """Return why a simulator cannot play an algorithm, and the key at fault, or else None."""
    if kind == "exact":
        return None
    reason = why_no_leap(cls) if kind == "leap" else why_no_skip(cls)
    if reason:
        return f"cannot {kind}, since {reason}", "kind"
    for option, value in declared(cls).cannot_leap_with.items():
        if options.get(option) == value:
            return f"cannot {kind} with {option}: {value}", option
    if options.get("feedback") == "shared":
        return f"cannot {kind} with feedback: shared", "feedback"
    if kind == "skip" and options.get("feedback") == "agreeing":
        return "cannot skip with feedback: agreeing, though it can leap", "feedback"
    return None
