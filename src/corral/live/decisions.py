"""Decisions whose losses come late, in any order, or never."""

import numbers
import threading
from collections import deque
from collections.abc import Iterable, Mapping
from os import PathLike
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from corral.core.seeds import own_stream
from corral.live import saving

if TYPE_CHECKING:
    import pandas as pd

MOST_OPEN = 100_000
LOG_SIZE = 10_000
UNLOGGED = Ellipsis  # in place of a context that a log cannot hold; it pickles as itself


class Decision(NamedTuple):
    """What `decide` returns.

    Attributes:
        id: A whole number, by which `learn` and `discard` name it.
        action: What to play.
        probability: The probability with which this action was chosen.
        base: The place of the base that proposed it, or None if it is a uniform arm of `explore`.
    """

    id: int
    action: Any
    probability: float
    base: int | None


Decision.__module__ = "corral"


class ProposalRecord(NamedTuple):
    """What one base will need of a round, once its loss arrives."""

    restarts: int  # how many it had been through
    note: Any  # its own account of the round, if it weights its losses
    chance: float  # its own probability of the action that was played


class PendingDecision(NamedTuple):
    """All that a learner needs of a round. `decide` makes it, and `learn` is given it back."""

    context: Any
    action: Any
    probability: float
    explored: bool  # whether the action is a uniform arm of `explore`
    draw: Any  # the master's own account of the round, as numbers
    proposals: tuple[ProposalRecord, ...] = ()  # one for each base


def checked_loss(loss: Any, name: str = "loss") -> float:
    if not isinstance(loss, numbers.Real | np.bool_) or not 0 <= float(loss) <= 1:
        raise ValueError(f"{name} must be a number in [0, 1], not {loss!r}")
    return float(loss)


def checked_count(name: str, count: Any, least: int = 1) -> int:
    if not (isinstance(count, numbers.Real) and float(count) >= least and count % 1 == 0):
        raise ValueError(f"{name} must be a whole number of at least {least}, not {count!r}")
    return int(float(count))


class PendingDecisions:
    """The open decisions and the log of a live learner. A subclass decides and learns."""

    def _start_deciding(
        self,
        seed: Any,
        explore: float = 0.0,
        most_open: int = MOST_OPEN,
        default_loss: float | None = None,
        log_size: int = LOG_SIZE,
    ) -> None:
        self._explore = checked_loss(explore, "explore")
        self._most_open = checked_count("most_open", most_open)
        self._default_loss = default_loss
        if default_loss is not None:
            self._default_loss = checked_loss(default_loss, "default_loss")
        self._log: deque[tuple[Any, ...]] = deque(maxlen=checked_count("log_size", log_size, 0))
        # A generator that is given as the seed is drawn from only if it must be.
        self._explore_rng = own_stream(seed if explore else 0, "explore")
        self._pending: dict[int, PendingDecision] = {}
        self._oldest = 0  # no earlier id is open
        self._decided = 0
        self._rounds = 0
        self._awaiting = False  # whether `propose` waits for `update`
        self._proposed: int | None = None  # its decision, if it made one
        self._lock = threading.RLock()

    @property
    def rounds(self) -> int:
        """How many losses it has learnt from."""
        return self._rounds

    @property
    def open(self) -> tuple[int, ...]:
        """The ids of the decisions that wait for their losses, oldest first."""
        with self._lock:
            return tuple(self._pending)

    def update(self, loss: Any) -> None:
        """Report the loss, in [0, 1], of the action last proposed. Hedge takes every arm's."""
        with self._lock:
            if not self._is_awaiting():
                raise RuntimeError("update was called with no action waiting: call propose first")
            loss = self._checked_update(loss)
            # Closed first, so that if a base raises, the round cannot be fed to the others twice.
            self._awaiting = False
            if self._proposed is None:
                self._rounds += 1
                self._learn_at_once(loss)
            else:
                self.learn(self._proposed, loss)

    def learn(self, id: int, loss: float) -> None:
        """Give the loss, in [0, 1], of an open decision, which is then closed."""
        with self._lock:
            loss, decision = checked_loss(loss), self._close(id)
            self._rounds += 1
            if decision.context is not UNLOGGED:
                self._log.append(
                    (int(id), decision.context, decision.action, loss, decision.probability)
                )
            self._learn_from(decision, loss)

    def discard(self, id: int) -> None:
        """Close a decision, and learn nothing from it."""
        with self._lock:
            self._close(id)

    def take_log(self) -> "pd.DataFrame":
        """Return the latest `log_size` decisions that were learnt from, and forget them."""
        from corral.data.logs import as_table

        with self._lock:
            table = as_table(sorted(self._log, key=lambda entry: entry[0]))
            self._log.clear()
            return table

    def warm(
        self,
        log: "pd.DataFrame | str | PathLike[str]",
        *,
        action: str | None = None,
        reward: str | None = None,
        loss: str | None = None,
        propensity: str | None = None,
        **keys: Any,
    ) -> None:
        """Teach every row of a log to the bases that have `learn`. Its actions must be arms."""
        from corral.data.logs import read_log

        rows = read_log(log, action, reward, loss, propensity, **keys)
        with self._lock:
            arms = rows.arms_below(self._arms_to_warm())
            contexts = self._contexts_to_warm(rows.names, rows.contexts())
            rounds = zip(contexts, arms, rows.losses, rows.propensities, strict=True)
            for context, arm, its_loss, probability in rounds:
                self._teach(context, int(arm), float(its_loss), float(probability))

    def _is_awaiting(self) -> bool:
        return self._awaiting and (self._proposed is None or self._proposed in self._pending)

    def _refuse_a_second_proposal(self) -> None:
        if self._is_awaiting():
            raise RuntimeError("propose was called twice: give the last action's loss to update")

    def _uniform_arm(self, arms: int) -> int | None:
        """Draw a uniform arm if this round explores, and else return None."""
        if self._explore and self._explore_rng.random() < self._explore:
            return int(self._explore_rng.integers(arms))
        return None

    def _propensity(self, chance: float, arms: int) -> float:
        """Return an action's probability, given the one that it would have with no exploring."""
        return min(1.0, (1 - self._explore) * chance + self._explore / max(arms, 1))

    def _keep_open(self, decision: PendingDecision, base: int) -> Decision:
        """Give a decision its id and store it. If too many are then open, close the oldest."""
        id = self._decided
        self._decided += 1
        self._pending[id] = decision
        if len(self._pending) > self._most_open:
            while self._oldest not in self._pending:
                self._oldest += 1
            if self._default_loss is None:
                self.discard(self._oldest)
            else:
                self.learn(self._oldest, self._default_loss)
        return Decision(
            id, decision.action, decision.probability, None if decision.explored else base
        )

    def _close(self, id: int) -> PendingDecision:
        self._refuse_during_a_proposal()
        if isinstance(id, bool) or not isinstance(id, numbers.Integral) or id not in self._pending:
            raise KeyError(f"no decision with the id {id!r} is open")
        return self._pending.pop(id)

    def _saved_decisions(self) -> dict[str, Any]:
        options = {
            "explore": self._explore,
            "most_open": self._most_open,
            "default_loss": self._default_loss,
            "log_size": self._log.maxlen,
        }
        pending = {
            id: (*decision[:-1], list(map(tuple, decision.proposals)))
            for id, decision in self._pending.items()
        }
        rng = saving.plain(self._explore_rng.bit_generator.state)
        counts = {"decided": self._decided, "oldest": self._oldest}
        return {"options": options, "cases": pending, "log": list(self._log), "dice": rng, **counts}

    def _restore_decisions(self, saved: Mapping[str, Any], rounds: int) -> None:
        self._start_deciding(0, **saved["options"])
        for id, (*fields, proposals) in saved["cases"].items():
            records = tuple(ProposalRecord(*each) for each in proposals)
            self._pending[id] = PendingDecision(*fields)._replace(proposals=records)
        self._log.extend(saved["log"])
        if saved["dice"]:
            self._explore_rng.bit_generator.state = saved["dice"]
        self._decided, self._oldest, self._rounds = saved["decided"], saved["oldest"], rounds

    def _refuse_during_a_proposal(self) -> None:
        """Refuse a call that would disturb a round of `propose`."""

    def _checked_update(self, loss: Any) -> float:
        return checked_loss(loss)

    def _learn_at_once(self, loss: float) -> None:
        """Learn from a round of `propose` that needed no decision."""
        raise NotImplementedError

    def _learn_from(self, decision: PendingDecision, loss: float) -> None:
        raise NotImplementedError

    def _arms_to_warm(self) -> int:
        """Return the number that a log's actions must lie below, or refuse to be warmed."""
        raise NotImplementedError

    def _contexts_to_warm(self, names: list[str] | None, contexts: Iterable[Any]) -> Iterable[Any]:
        return contexts

    def _teach(self, context: Any, action: Any, loss: float, probability: float) -> None:
        raise NotImplementedError
