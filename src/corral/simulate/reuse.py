"""Reusing one game for many runs, since a short run takes longer to assemble than to play."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from corral.compiler import jit
from corral.simulate.assembly import AnyGame, Run, assemble
from corral.user_code.faults import Watch

MOST_BYTES = 2**20  # a larger game holds a data set, which it would be slow to copy


class KeptGame(NamedTuple):
    game: AnyGame
    loaded: jit.Loaded
    streams: dict[int | str, np.random.Generator]
    start: list[tuple[np.ndarray, np.ndarray]]  # each array of its memory, and a copy

    def rewind(self) -> None:
        for array, copy in self.start:
            array[...] = copy


class GameReuse:
    """A source of games for runs that differ only in their names. Each starts as if fresh.

    Most built-in games draw only their environment's variant while they are assembled. All the
    runs of one variant then start in the same state. If the game is compiled, that state is its
    memory, which can simply be copied back. Any other game is assembled afresh.
    """

    def __init__(self) -> None:
        self._kept: dict[int, KeptGame | None] = {}  # by variant
        self._current: KeptGame | None = None

    def start(self, run: Run, guards: list[Watch]) -> AnyGame:
        self._current = None
        if run.learner.is_user_code or run.instance.is_user_code:
            return assemble(run, run.stream, guards)
        environment = run.stream("environment")
        variant = run.instance.draw_variant(environment)

        def at_start(part: int | str) -> np.random.Generator:
            return environment if part == "environment" else run.stream(part)

        if kept := self._kept.get(variant):
            kept.rewind()
            kept.loaded.image.write_back()
            for part, rng in kept.streams.items():
                rng.bit_generator.state = at_start(part).bit_generator.state
            self._current = kept
            return kept.game
        streams: dict[int | str, np.random.Generator] = {}
        game = assemble(run, lambda part: streams.setdefault(part, run.stream(part)), guards)
        if variant not in self._kept:
            unused = (_same_state(rng, at_start(part)) for part, rng in streams.items())
            self._kept[variant] = self._current = keep(game, streams) if all(unused) else None
        return game

    def player(self, game: AnyGame) -> Callable[[int], None]:
        """Return the function that plays the game that was started last, as `jit.player` does."""
        return self._current.loaded.play if self._current else jit.player(game)


def keep(game: AnyGame, streams: dict[int | str, np.random.Generator]) -> KeptGame | None:
    loaded = jit.load(game)
    if not loaded or sum(array.nbytes for array in loaded.image.memory) > MOST_BYTES:
        return None
    return KeptGame(game, loaded, streams, [(array, array.copy()) for array in loaded.image.memory])


def _same_state(first: np.random.Generator, second: np.random.Generator) -> bool:
    """Compare two generators, including any half of a word that one is holding back."""
    one, other = first.bit_generator.state, second.bit_generator.state
    words = one["state"]["state"], other["state"]["state"]
    return np.array_equal(*words) and one["has_uint32"] == other["has_uint32"]
