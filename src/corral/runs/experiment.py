"""An experiment: the runs of one learner at one horizon."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from corral.compiler import jit
from corral.core.errors import PastLimit, UserError
from corral.core.limits import MAX_LEAPS, MAX_SKIPS
from corral.core.protocols import Row
from corral.core.schema import Invalid
from corral.core.sources import name_of
from corral.environments.instance import Instance, TableInstance
from corral.environments.open_families import OpenInstance
from corral.runs.store import RunCache
from corral.simulate.assembly import AnyGame, Run, assemble, own_arms
from corral.simulate.inspection import outcome_of
from corral.simulate.leaping import LeapingGame
from corral.simulate.modes import EXACT, Mode
from corral.simulate.reuse import GameReuse
from corral.simulate.skipping import SkippingGame
from corral.simulate.specs import LearnerSpec
from corral.simulate.starving import Starver
from corral.user_code.faults import Watch, explain
from corral.user_code.folders import in_folder
from corral.user_code.guards import folder_of_run


class Pace:
    """The number of rounds to play in one call.

    Compiled code cannot be interrupted, so it is given under a second of rounds at a time.
    """

    def __init__(self) -> None:
        self.rounds = 2**8

    def play_until(
        self, game: AnyGame, last_round: int, play: Callable[[int], None] | None = None
    ) -> None:
        play = play or jit.player(game)
        while (left := last_round - game.round) > 0:
            if isinstance(game, LeapingGame):  # it returns by itself, and a limit would cut a leap
                play(left)
                if game.leaps > MAX_LEAPS:
                    raise PastLimit(
                        f"a run passed the limit of {MAX_LEAPS:,} leaps. Exponential weights with "
                        "no floor take some √T of them, and a master between tied bases some η²T: "
                        "use mixing, a smaller rate, a shorter horizon or a larger tolerance"
                    )
            elif isinstance(game, SkippingGame):
                play(left)
                if game.losses > MAX_SKIPS:
                    raise PastLimit(f"a run passed the limit of {MAX_SKIPS:,} losses: let it leap")
            else:
                started = time.monotonic()
                play(min(left, self.rounds))
                if left > self.rounds and time.monotonic() - started < 0.1:
                    self.rounds *= 8


@dataclass(frozen=True)
class Experiment:
    """One learner at one horizon, under one root seed."""

    learner: LearnerSpec
    instances: Sequence[Instance]
    seed: int
    mode: Mode = EXACT
    cache: RunCache = field(default_factory=RunCache)  # the runs that are known already
    pace: Pace = field(default_factory=Pace)

    def row(self, instance: Instance, run: int) -> Row:
        return {
            "base_set": self.learner.base_set,
            "learner": self.learner.label,
            "instance": instance.label,
            "horizon": instance.horizon,
            "run": run,
            "simulator": self.mode.kind.value,
            "leap_tolerance": self.mode.tolerance or math.nan,
        }

    def with_comparator_gaps(self, instance: Instance, rows: list[Row]) -> list[Row]:
        """Add to each row what its regret needs before it is compared with other learners'."""
        arms = own_arms(self.learner, instance)
        if not arms or not isinstance(instance, TableInstance):
            return rows
        gaps = instance.comparator_gaps(arms)
        if any(gaps):
            for row in rows:
                rng = self.run(instance, "measure", row["run"]).stream("environment")
                row["comparator_gap"] = gaps[instance.draw_variant(rng)]
        return rows

    def run(self, instance: Instance, stage: str, run: int) -> Run:
        return Run(self.learner, instance, self.seed, (stage, run), self.mode)

    @contextmanager
    def game(
        self,
        instance: Instance,
        stage: str,
        run: int,
        counted: bool = False,
        reuse: GameReuse | None = None,
    ) -> Iterator[AnyGame]:
        """Yield the game of one run.

        A fault in a user's class becomes a message that says where it happened.
        """
        guards: list[Watch] = []
        game, this_run = None, self.run(instance, stage, run)
        try:
            if reuse:
                game = reuse.start(this_run, guards)
            else:
                game = assemble(this_run, this_run.stream, guards, counted)
            with in_folder(folder_of_run(this_run.specs) if guards else None):
                yield game
        except PastLimit as error:
            where = f"{self.learner.label}, on {instance.label!r} at horizon {instance.horizon}"
            raise PastLimit(f"{where}: {error}") from None
        except Exception as error:
            problem = explain(error, guards, game.round if game else None)
            if not problem and isinstance(error, Invalid):
                problem = str(error)
            if not problem:
                raise
            raise UserError(
                f"{problem} [learner {self.learner.label}, horizon {instance.horizon}, run {run}]"
            ) from None

    def get_or_run(
        self, instance: Instance, what: object, runs: range, play: Callable[[int], Any]
    ) -> list[Any]:
        """Return the outcome of each run: from the cache, or else from `play`."""
        key = self.key_of(instance, what)
        return [self.cache.get_or_run(key, run, play) for run in runs]

    def key_of(self, instance: Instance, what: object) -> str:
        world: object = instance.digest
        if isinstance(instance, OpenInstance) and (code := instance.spec.kept_as):
            world = code, instance.label, instance.horizon, instance.starved
        return name_of(
            (self.learner.fingerprint, self.learner.paired), world, self.seed, self.mode, what
        )

    def play(self, instance: Instance, stage: str, runs: range) -> list[Row]:
        """Play some runs on an instance, and return a row for each."""
        starver = None
        if instance.starved != "always" and self.learner.loss_range:
            starver = Starver(instance, self.learner.loss_range)
        reuse = GameReuse() if len(runs) > 1 else None

        def outcome(run: int) -> Row:
            with self.game(instance, stage, run, reuse=reuse) as game:
                play = reuse.player(game) if reuse else jit.player(game)
                if starver:
                    starver.play(game, lambda end: self.pace.play_until(game, end, play))
                else:
                    self.pace.play_until(game, instance.horizon, play)
                return outcome_of(game)

        outcomes = zip(runs, self.get_or_run(instance, stage, runs, outcome), strict=True)
        return [self.row(instance, run) | {"stage": stage} | each for run, each in outcomes]
