"""Decisions whose losses come late, in any order, or never."""

import itertools
import math
import numbers
import sys
import threading
import warnings
from collections import OrderedDict, deque
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from corral.core.limits import MAX_ARMS
from corral.core.reachable import reachable
from corral.core.seeds import own_stream
from corral.live import copies, log_table, saving

if TYPE_CHECKING:
    import pandas as pd

MOST_OPEN = 100_000
LOG_SIZE = 10_000
UNLOGGED = Ellipsis  # the context of a decision among candidates, in a learner of format 5


class Decision(NamedTuple):
    """One choice of a live learner, as `decide` returns it. It is open until its loss is given.

    Attributes:
        id: A whole number below 2^53, by which `learn` and `discard` name it. Each learner and
            each copy of one starts its ids at a random place, whatever the seed.
        action: What to play.
        probability: The probability with which this action was chosen, also called its propensity.
        base: The index of the base that proposed it, or None if `explore` chose it at random.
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
    candidates: Sequence[Any] | None = None  # for the log
    allowed: Sequence[int] | None = None


def checked_loss(loss: Any, name: str = "loss") -> float:
    if not isinstance(loss, float | numbers.Real | np.bool_) or not 0 <= float(loss) <= 1:
        raise ValueError(f"{name} must be a number in [0, 1], not {loss!r}")
    return float(loss)


def checked_count(name: str, count: Any, least: int = 1, most: float = math.inf) -> int:
    is_real: bool = isinstance(count, numbers.Real)
    if not (is_real and count >= least and count % 1 == 0):
        raise ValueError(f"{name} must be a whole number of at least {least}, not {count!r}")
    if (whole := int(count)) > most:
        raise ValueError(f"{name} is above the limit of {most:,}")
    return whole


def checked_arms(allowed: Any, arms: int) -> list[int]:
    """Return the distinct arms of `allowed`, in order."""
    is_listed = isinstance(allowed, Iterable) and not isinstance(allowed, Mapping | bytes)
    listed = list(itertools.islice(allowed, MAX_ARMS + 1)) if is_listed else []
    whole = all(map(_is_whole, listed))
    if not (0 < len(listed) <= MAX_ARMS and whole and min(listed) >= 0 and max(listed) < arms):
        raise ValueError(f"allowed must list one or more of the arms 0 to {arms - 1}")
    return sorted(set(map(int, listed)))


class PendingDecisions:
    """The open decisions and the log of a live learner. A subclass decides and learns.

    Decisions are numbered in the order in which they were made. Under a `default_loss` they are
    also learnt in that order, so a loss is held until each earlier decision is closed. Otherwise a
    click would be learnt at once, and a miss only when its decision expires.
    """

    def _start_deciding(
        self,
        seed: Any,
        explore: float = 0.0,
        most_open: int | None = None,
        default_loss: float | None = None,
        log_size: int = LOG_SIZE,
    ) -> None:
        self._explore = checked_loss(explore, "explore")
        self._most_open = MOST_OPEN if most_open is None else checked_count("most_open", most_open)
        self._default_loss = default_loss
        if default_loss is not None:
            self._default_loss = checked_loss(default_loss, "default_loss")
            if most_open is None:  # a shorter default would count late clicks as misses
                problem = f"under default_loss, learning can lag by {MOST_OPEN:,} decisions"
                advice = "set most_open to the number that you make in your longest wait for a loss"
                warnings.warn(f"{problem}: {advice}", RuntimeWarning, stacklevel=4)
        size = checked_count("log_size", log_size, 0, sys.maxsize)
        self._log: deque[tuple[Any, ...]] = deque(maxlen=size)  # a number, and then an entry
        self._dropped = 0  # rows that the log has had no room for, since it was last taken
        # A generator that is given as the seed is drawn from only if it must be.
        self._explore_rng = own_stream(seed if explore else 0, "explore")
        self._seeded = seed is not None
        # Each open decision by its id, with its number; each held one by its number, with its id.
        self._pending: OrderedDict[int, tuple[int, PendingDecision]] = OrderedDict()
        self._held: dict[int, tuple[int, PendingDecision, float]] = {}
        self._oldest = 0  # no earlier number is held
        self._decided = 0
        self._first_id = copies.first_id()
        self._rounds = 0
        self._awaiting = False  # whether `propose` waits for `update`
        self._proposed: int | None = None  # its decision, if it made one
        self._lock = threading.RLock()
        copies.watch_forks(self)

    def _after_fork(self) -> None:
        """Issue other ids than the parent does. With no seed, draw other actions too."""
        self._first_id = copies.first_id()
        if self._seeded:
            return
        for _, part in reachable(self._random_parts()):
            if isinstance(part, np.random.Generator):
                part.bit_generator.state = type(part.bit_generator)().state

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
        """Give the loss, in [0, 1], of the action that `propose` last returned.

        The master `hedge` takes a list of every arm's loss instead.
        """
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
            loss, (number, decision) = checked_loss(loss), self._close(id)
            if self._default_loss is None:
                self._log_and_learn(number, int(id), decision, loss)
            else:
                self._held[number] = int(id), decision, loss
                self._learn_held()

    def discard(self, id: int) -> None:
        """Close a decision, and learn nothing from it."""
        with self._lock:
            self._forget(self._close(id)[1])
            self._learn_held()

    def take_log(self) -> "pd.DataFrame":
        """Return the log as a DataFrame, with a row for each decision learnt from, and empty it.

        The log holds the latest `log_size` of them, and this warns if it had to drop earlier ones.
        """
        with self._lock:
            if dropped := self._dropped:
                self._dropped = 0
                advice = "call take_log more often, or raise log_size"
                problem = f"the log had no room for {dropped:,} earlier decisions"
                warnings.warn(f"{problem}: {advice}", RuntimeWarning, stacklevel=2)
            rows = sorted(self._log, key=lambda row: row[0])
            table = log_table.as_table([log_table.Entry(*row[1:]) for row in rows])
            self._log.clear()
            return table

    def warm(
        self,
        log: "pd.DataFrame | str | PathLike[str]",
        *,
        action: str | None = None,
        reward: str | None = None,
        loss: str | None = None,
        propensity: str | float | None = None,
        actions: Iterable[Any] | None = None,
        **keys: Any,
    ) -> None:
        """Learn from every row of a log, which is a file or a DataFrame.

        The log's actions must be arms, or places among its candidates, unless `actions` lists the
        action that each arm stands for. The other keywords are those of `advise`. A row's features
        are read as `decide` reads a dict, so a missing cell is a feature that is left out. Under a
        master other than `auto`, only the bases that have `learn` are taught.
        """
        from corral.data.logs import read_log

        rows = read_log(log, action, reward, loss, propensity, **keys)
        with self._lock:
            count = self._arms_to_warm(rows.candidates is not None)
            played = rows.arms_below(count) if actions is None else rows.arms_among(actions, count)
            arms = played.tolist()
            offers = rows.candidates or [[]] * len(arms)
            outcomes = zip(arms, rows.losses.tolist(), rows.propensities.tolist(), strict=True)
            if any(offer and arm >= len(offer) for arm, offer in zip(arms, offers, strict=True)):
                raise ValueError("an action of the log is no place among its row's candidates")
            named = self._contexts_to_warm(rows.names, rows.records())
            for context, offer, outcome in zip(named, offers, outcomes, strict=True):
                self._teach(context, offer, *outcome)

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
        number, id = self._decided, self._first_id + self._decided
        self._decided += 1
        self._pending[id] = number, decision
        if self._default_loss is not None:
            while self._first_open() < self._decided - self._most_open:
                self.learn(next(iter(self._pending)), self._default_loss)
        elif len(self._pending) > self._most_open:
            self.discard(next(iter(self._pending)))
            problem = (
                f"more than {self._most_open:,} decisions are open, so the oldest is discarded"
            )
            advice = "raise most_open, or give default_loss if you hear only of clicks"
            warnings.warn(f"{problem}: {advice}", RuntimeWarning, stacklevel=3)
        return Decision(
            id, decision.action, decision.probability, None if decision.explored else base
        )

    def _first_open(self) -> int:
        """Return the number of the oldest open decision, or that of the next if none is open."""
        return next(iter(self._pending.values()))[0] if self._pending else self._decided

    def _learn_held(self) -> None:
        """Learn in order each held loss that no open decision precedes."""
        while self._held and self._oldest < self._first_open():
            number, self._oldest = self._oldest, self._oldest + 1
            if number in self._held:
                self._log_and_learn(number, *self._held.pop(number))

    def _log_and_learn(self, number: int, id: int, decision: PendingDecision, loss: float) -> None:
        self._rounds += 1
        if self._log.maxlen and decision.context is not UNLOGGED:
            if len(self._log) == self._log.maxlen:
                self._dropped += 1
            outcome = decision.action, loss, decision.probability
            offer = decision.candidates, decision.allowed
            self._log.append((number, id, decision.context, *outcome, *offer))
        self._learn_from(decision, loss)

    def _close(self, id: int) -> tuple[int, PendingDecision]:
        self._refuse_during_a_proposal()
        if not _is_whole(id):
            raise KeyError(f"no decision with the id {id!r} is open, since ids are whole numbers")
        if id not in self._pending:
            raise KeyError(f"no decision with the id {id!r} is open")
        return self._pending.pop(id)

    def _saved_decisions(self) -> dict[str, Any]:
        options = {
            "explore": self._explore,
            "most_open": self._most_open,
            "default_loss": self._default_loss,
            "log_size": self._log.maxlen,
        }
        return {
            "options": options,
            "cases": {id: (number, _plain(each)) for id, (number, each) in self._pending.items()},
            "held": {n: (id, _plain(each), loss) for n, (id, each, loss) in self._held.items()},
            "log": list(self._log),
            "dropped": self._dropped,
            "dice": saving.plain(self._explore_rng.bit_generator.state),
            "seeded": self._seeded,
            "decided": self._decided,
            "oldest": self._oldest,
        }

    def _restore_decisions(self, saved: Mapping[str, Any], rounds: int) -> None:
        self._start_deciding(0, **saved["options"])
        for id, (number, fields) in saved["cases"].items():
            self._pending[id] = number, _decision(fields)
        for number, (id, fields, loss) in saved["held"].items():
            self._held[number] = id, _decision(fields), loss
        self._log.extend(saved["log"])
        if saved["dice"]:
            self._explore_rng.bit_generator.state = saved["dice"]
        self._decided, self._oldest, self._rounds = saved["decided"], saved["oldest"], rounds
        self._dropped, self._seeded = saved["dropped"], saved["seeded"]

    def _random_parts(self) -> list[Any]:
        """List the objects that hold all of its generators."""
        raise NotImplementedError

    def _forget(self, decision: PendingDecision) -> None:
        """Note that a decision's loss will never come."""

    def _refuse_during_a_proposal(self) -> None:
        """Refuse a call that would disturb a round of `propose`."""

    def _checked_update(self, loss: Any) -> float:
        return checked_loss(loss)

    def _learn_at_once(self, loss: float) -> None:
        """Learn from a round of `propose` that needed no decision."""
        raise NotImplementedError

    def _learn_from(self, decision: PendingDecision, loss: float) -> None:
        raise NotImplementedError

    def _arms_to_warm(self, has_candidates: bool) -> int:
        """Return the number that a log's actions must lie below, or refuse to be warmed."""
        raise NotImplementedError

    def _contexts_to_warm(self, names: list[str] | None, contexts: Iterable[Any]) -> Iterable[Any]:
        """Prepare for a log's contexts, which are dicts. They have `names` if all are numbers."""
        raise NotImplementedError

    def _teach(
        self, context: Any, candidates: Any, action: int, loss: float, probability: float
    ) -> None:
        raise NotImplementedError


def _is_whole(value: Any) -> bool:
    return not isinstance(value, bool) and isinstance(value, int | numbers.Integral)


def _plain(decision: PendingDecision) -> tuple[Any, ...]:
    return (*decision[:5], list(map(tuple, decision.proposals)), *decision[6:])


def _decision(fields: Sequence[Any]) -> PendingDecision:
    decision = PendingDecision(*fields)
    return decision._replace(proposals=tuple(ProposalRecord(*each) for each in decision.proposals))
