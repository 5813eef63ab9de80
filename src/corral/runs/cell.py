"""Runs: pick a learner's worst instance on one set of seeds, and measure it on another."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from corral.algorithms.adapters import unwrap
from corral.simulate.compiler import jit
from corral.simulate.exact import Game
from corral.environments.instance import Instance
from corral.core.errors import UserError
from corral.core.limits import MAX_LEAPS
from corral.core.policies import PolicyClass
from corral.core.protocols import Base
from corral.core.schema import Invalid
from corral.simulate.leaping import LeapingGame
from corral.spec.guards import Guard, explain
from corral.spec.learners import LearnerSpec

Row = dict[str, Any]

ROUNDS_PER_LEAPING_RUN = 2**16  # exact rounds that take about as long


@dataclass(frozen=True)
class Cell:
    """One learner at one horizon, under one root seed."""

    learner: LearnerSpec
    instances: Sequence[Instance]
    seed: int
    tolerance: float | None = None  # None plays every round

    def row(self, instance: Instance, run: int) -> Row:
        return {
            "base_set": self.learner.base_set,
            "learner": self.learner.label,
            "instance": instance.label,
            "horizon": int(instance.ends[-1]),
            "run": run,
            "simulator": "leap" if self.tolerance else "exact",
            "leap_tolerance": self.tolerance or math.nan,
        }

    @contextmanager
    def game(self, instance: Instance, stage: str, run: int) -> Iterator[Game | LeapingGame]:
        """One run. A fault in a user's class becomes a message that says where it happened."""
        guards: list[Guard] = []
        game = None
        try:
            game = self.learner.new_game(
                instance, self.seed, stage, run, guards=guards, tolerance=self.tolerance
            )
            yield game
        except Exception as error:
            problem = explain(error, guards, game.round if game else None) or (
                isinstance(error, Invalid) and str(error)
            )
            if not problem:
                raise
            where = f"learner {self.learner.label}, horizon {instance.ends[-1]}, run {run}"
            raise UserError(f"{problem} [{where}]") from None

    def play(self, instance: Instance, stage: str, runs: range) -> list[Row]:
        rows = []
        for run in runs:
            with self.game(instance, stage, run) as game:
                play_until(game, int(instance.ends[-1]))
            outcome = {"regret": float(game.regret), "stage": stage}
            rows.append(self.row(instance, run) | outcome | _diagnostics(game))
        return rows

    def pick_worst(self, first_runs: int) -> tuple[int, list[Row]]:
        """The place of the instance of greatest mean regret, and the runs that chose it."""
        contenders, rows = list(range(len(self.instances))), []
        totals = [0.0] * len(contenders)
        for count, runs in picking_schedule(len(contenders), first_runs):
            contenders = contenders[:count]
            for place in contenders:
                played = self.play(self.instances[place], "pick", runs)
                totals[place] += sum(row["regret"] for row in played)
                rows += played
            contenders.sort(key=lambda place: -totals[place])
        return contenders[0], rows


def picking_schedule(contenders: int, first_runs: int) -> Iterator[tuple[int, range]]:
    """Heats of a race: each keeps the worst third, and gives them twice as many new runs."""
    runs = range(first_runs)
    while contenders > 1:
        yield contenders, runs
        contenders = math.ceil(contenders / 3)
        runs = range(runs.stop, runs.stop + 2 * len(runs))


def picking_cost(contenders: int, first_runs: int) -> int:
    return sum(count * len(runs) for count, runs in picking_schedule(contenders, first_runs))


def run_cost(horizon: int, tolerance: float | None) -> int:
    """About how long a run takes, in exact rounds."""
    return ROUNDS_PER_LEAPING_RUN if tolerance else horizon


def play_until(game: Game | LeapingGame, last_round: int) -> None:
    while game.round < last_round:
        jit.play(game, min(game.rounds_per_call, last_round - game.round))
        if isinstance(game, LeapingGame) and game.leaps > MAX_LEAPS:
            raise Invalid(
                f"a run passed the limit of {MAX_LEAPS:,} leaps. Exponential weights with no floor "
                "take some √T of them, and a master between tied bases some η²T: use mixing, a "
                "smaller rate, a shorter horizon or a larger tolerance"
            )


def bases_of(learner: object) -> Sequence[Base]:
    return tuple(getattr(getattr(learner, "band", learner), "bases", ()))


def _diagnostics(game: Game | LeapingGame) -> Row:
    """Further columns of a run: oracle calls, caps on exploration, and a learner's own report."""
    learner = game.learner
    bases: list[Any] = [unwrap(base) for base in bases_of(learner)]
    row = {name: float(value) for name, value in getattr(learner, "report", dict)().items()}
    oracles = [getattr(base, "policies", None) for base in bases]
    if isinstance(game, LeapingGame):  # its oracle calls are not the algorithm's
        row["leaps"] = game.leaps
    elif calls := [each.oracle_calls for each in oracles if isinstance(each, PolicyClass)]:
        row["oracle_calls"] = int(sum(calls))
    if caps := [base.capped for base in bases if hasattr(base, "capped")]:
        row["capped"] = int(any(caps))
    return row
