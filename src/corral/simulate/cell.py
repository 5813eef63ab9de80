"""The runs of one learner at one horizon."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from corral.compiler import jit
from corral.core.errors import PastLimit, UserError
from corral.core.limits import MAX_LEAPS, MAX_SKIPS
from corral.core.schema import Invalid
from corral.environments.instance import Instance, TableInstance
from corral.provenance.shelf import Shelf
from corral.provenance.sources import name_of
from corral.simulate.assembly import AnyGame, Run, assemble, own_arms
from corral.simulate.inspection import outcome_of
from corral.simulate.leaping import LeapingGame
from corral.simulate.learners import LearnerSpec
from corral.simulate.rematch import Rematch
from corral.simulate.skipping import SkippingGame
from corral.simulate.starving import Starver
from corral.user_code.faults import Watch, explain
from corral.user_code.folders import in_folder
from corral.user_code.guards import folder_of_run

Row = dict[str, Any]


class Pace:
    """Compiled code cannot be interrupted, so it is given under a second of rounds at a time."""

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
class Cell:
    """One learner at one horizon, under one root seed."""

    learner: LearnerSpec
    instances: Sequence[Instance]
    seed: int
    tolerance: float | None = None  # None plays every round, and 0 skips
    shelf: Shelf = field(default_factory=Shelf)  # the runs that are known already
    pace: Pace = field(default_factory=Pace)

    def row(self, instance: Instance, run: int) -> Row:
        return {
            "base_set": self.learner.base_set,
            "learner": self.learner.label,
            "instance": instance.label,
            "horizon": instance.horizon,
            "run": run,
            "simulator": "leap"
            if self.tolerance
            else "exact"
            if self.tolerance is None
            else "skip",
            "leap_tolerance": self.tolerance or math.nan,
        }

    def with_comparator_gaps(self, instance: Instance, rows: list[Row]) -> list[Row]:
        """Measured runs, with what must be added to a regret before it is compared with others'."""
        arms = own_arms(self.learner, instance)
        gaps = (
            instance.comparator_gaps(arms) if arms and isinstance(instance, TableInstance) else []
        )
        for row in rows if any(gaps) else ():
            rng = self.run(instance, "measure", row["run"]).stream("environment")
            row["comparator_gap"] = gaps[instance.draw_variant(rng)]
        return rows

    def run(self, instance: Instance, stage: str, run: int) -> Run:
        return Run(self.learner, instance, self.seed, (stage, run), self.tolerance)

    @contextmanager
    def game(
        self,
        instance: Instance,
        stage: str,
        run: int,
        counted: bool = False,
        rematch: Rematch | None = None,
    ) -> Iterator[AnyGame]:
        """One run. A fault in a user's class becomes a message that says where it happened."""
        guards: list[Watch] = []
        game, what = None, self.run(instance, stage, run)
        try:
            if rematch:
                game = rematch.start(what, guards)
            else:
                game = assemble(what, what.stream, guards, counted)
            with in_folder(folder_of_run(what.specs) if guards else None):
                yield game
        except PastLimit as error:
            where = f"{self.learner.label}, on {instance.label!r} at horizon {instance.horizon}"
            raise PastLimit(f"{where}: {error}") from None
        except Exception as error:
            problem = explain(error, guards, game.round if game else None) or (
                isinstance(error, Invalid) and str(error)
            )
            if not problem:
                raise
            raise UserError(
                f"{problem} [learner {self.learner.label}, horizon {instance.horizon}, run {run}]"
            ) from None

    def recall(
        self, instance: Instance, what: object, runs: range, play: Callable[[int], Any]
    ) -> list[Any]:
        """The outcome of each run: from the shelf, or else from `play`."""
        learner = self.learner.fingerprint, self.learner.paired
        key = name_of(learner, instance.digest, self.seed, self.tolerance, what)
        return [self.shelf.recall(key, run, play) for run in runs]

    def play(self, instance: Instance, stage: str, runs: range) -> list[Row]:
        loss_range = instance.starved != "always" and self.learner.loss_range
        starver = Starver(instance, loss_range) if loss_range else None
        rematch = Rematch() if len(runs) > 1 else None

        def outcome(run: int) -> Row:
            with self.game(instance, stage, run, rematch=rematch) as game:
                play = rematch.player(game) if rematch else jit.player(game)
                if starver:
                    starver.play(game, lambda end: self.pace.play_until(game, end, play))
                else:
                    self.pace.play_until(game, instance.horizon, play)
                return outcome_of(game)

        outcomes = zip(runs, self.recall(instance, stage, runs, outcome), strict=True)
        return [self.row(instance, run) | {"stage": stage} | each for run, each in outcomes]
