"""The check that a user's compiled class does what its Python does.

The first rounds of a run are played twice on the same random numbers, once in the interpreter and
once compiled. It cannot see a difference that arises only later, or on a branch that they miss.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from types import FrameType
from typing import Any

import numpy as np

from corral.compiler import jit
from corral.core.errors import UserError
from corral.core.marks import MARKED
from corral.core.reachable import attributes, reachable
from corral.core.sources import is_ours
from corral.simulate.assembly import AnyGame
from corral.user_code.faults import Watch
from corral.user_code.guards import Guard

ROUNDS = 1000
STEPS = 100  # into which they are cut, so that a difference is seen before it is overwritten
TRIES = 3

NewGame = Callable[[int], AbstractContextManager[AnyGame]]
State = dict[tuple[int, str], Any]  # by an object's index in `_own_objects`, and an attribute


def check(new_game: NewGame, horizon: int) -> None:
    """Refuse a user's class that plays differently once it is compiled.

    Rounding may break a near tie either way, so a difference must show on a second seed too.
    """
    rounds = min(horizon, ROUNDS)
    ends = sorted({rounds * (step + 1) // STEPS for step in range(STEPS)} - {0})
    with new_game(0) as game:
        if not jit.would_compile(game):
            return
    if not _difference(new_game, 0, ends):
        return
    if any(_difference(new_game, run, ends) for run in range(1, TRIES)):
        every_round = list(range(1, rounds + 1))
        if found := _difference(new_game, 0, every_round):
            raise UserError(_message(new_game, *found))


def _own_objects(game: AnyGame) -> list[Any]:
    found = (each for _, each in reachable(game) if type(each) in MARKED)
    return [each for each in found if isinstance(each, Watch) or not is_ours(type(each))]


def _state(objects: list[Any]) -> State:
    """Copy the numeric attributes: first the user's own, and then the guards' checksums."""
    places = sorted(range(len(objects)), key=lambda place: isinstance(objects[place], Watch))
    return {
        (place, name): np.array(value, float)
        for place in places
        for name, value in attributes(objects[place]).items()
        if isinstance(value, int | float | np.generic | np.ndarray)
        if np.asarray(value).dtype.kind in "biuf"
    }


def _states(new_game: NewGame, run: int, ends: list[int], compiled: bool) -> Iterator[State]:
    with new_game(run) as game:
        objects = _own_objects(game)
        for end in ends:
            if compiled:
                jit.play(game, end - game.round)
            else:
                with np.errstate(all="ignore"):
                    game.play(end - game.round)
            yield _state(objects)


def _same(first: Any, second: Any) -> bool:
    if second is None or first.shape != second.shape:
        return False
    return bool(np.allclose(first, second, rtol=1e-6, atol=1e-9, equal_nan=True))


def _difference(new_game: NewGame, run: int, ends: list[int]) -> tuple[int, tuple[int, str]] | None:
    """Return the first round after which the two plays differ, and the attribute that does.

    The interpreter must go first, since only it stops a write to a table that runs share.
    """
    interpreted = [_summary(each) for each in _states(new_game, run, ends, compiled=False)]
    found = None
    compiled = map(_summary, _states(new_game, run, ends, compiled=True))
    for end, plain, fast in zip(ends, interpreted, compiled, strict=True):
        for key in plain:
            if not found and not _same(plain[key], fast.get(key)):
                found = end, key
    return found


def _summary(state: State) -> State:
    """Replace each large array by the sums of its parts, to bound the memory that states take."""
    summary = dict(state)
    for key, value in state.items():
        if value.size > 256:
            summary[key] = np.array([part.sum() for part in np.array_split(value.ravel(), 16)])
    return summary


def _message(new_game: NewGame, end: int, key: tuple[int, str]) -> str:
    """Play the round again in the interpreter, to find the line that gave the differing value."""
    with new_game(0) as game, np.errstate(all="ignore"):
        game.play(end - 1)
        watched, name = _own_objects(game)[key[0]], key[1]
        owner = watched.unwrapped if isinstance(watched, Watch) else watched
        tracer = _LineTracer(owner, None if isinstance(watched, Watch) else name)
        before = sys.gettrace()
        sys.settrace(tracer.trace)
        try:
            game.play(1)
        finally:
            sys.settrace(before)
    if isinstance(watched, Guard):
        what = "its proposal"
    elif isinstance(watched, Watch):
        what = "its loss"
    else:
        what = f"self.{name}"
    where = f" ({tracer.found or tracer.last})" if tracer.last else ""
    return (
        f"{type(owner).__name__} does not do what its Python does once it is compiled: in round "
        f"{end}, {what} differs{where}. Rewrite that step, or remove @compiled"
    )


class _LineTracer:
    """A tracer that finds the line of `owner` that first changes the attribute `name`.

    With no name, it finds the line from which `propose` or `loss` returns.
    """

    def __init__(self, owner: object, name: str | None) -> None:
        self.owner, self.name = owner, name
        self.value = self.read()
        self.last = self.found = ""

    def read(self) -> Any:
        return np.array(getattr(self.owner, self.name), float) if self.name else None

    def trace(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        if not code.co_argcount or frame.f_locals.get(code.co_varnames[0]) is not self.owner:
            return None
        if self.name and not self.found and not np.array_equal(self.read(), self.value, True):
            self.found = self.last
        self.last = f"{Path(code.co_filename).name}, line {frame.f_lineno}"
        if not self.name and event == "return" and code.co_name in ("propose", "loss"):
            self.found = self.last
        return self.trace
