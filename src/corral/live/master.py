"""Masters in the user's own loop."""

import copy
import math
import numbers
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from types import MappingProxyType
from typing import Any

import numpy as np

from corral.algorithms.masters import MASTERS
from corral.algorithms.masters.anytime_corral import FIRST_HORIZON
from corral.algorithms.masters.band import Band
from corral.core.errors import UserError
from corral.core.limits import MAX_ARMS, MIN_HORIZON
from corral.core.options import Configured, parameters
from corral.core.protocols import Floats
from corral.core.schema import Invalid, in_file, unknown
from corral.core.seeds import own_stream
from corral.live import migrations, own_master, saving
from corral.live.built_in import BuiltInBase
from corral.live.decisions import (
    LOG_SIZE,
    Decision,
    PendingDecision,
    PendingDecisions,
    checked_arms,
    checked_count,
    checked_loss,
)
from corral.live.live_base import UNASKED, LiveBase
from corral.live.regressors import RegressorBase

SERVICE_OPTIONS = "explore", "most_open", "default_loss", "log_size"
# One needs every arm's loss, and the other replays rounds. Both number things by the arms.
NEVER_DECIDE = "hedge", "smoothed_corral"
NAME_READERS = BuiltInBase, RegressorBase


def make_master(
    kind: str | type, bases: Iterable[Any], horizon: int | None, seed: Any = None, **options: Any
) -> "LiveMaster":
    """Make a master for your own loop, by the kind and options that a study would use.

    Args:
        kind: The name of the master, such as "d3rb", or your own class itself, which needs a
            horizon. To `decide`, that class must keep a `corral.Band` as its `band`. To have
            several decisions open, it must also set `takes_late_losses = True`, which promises that
            its `update` reads nothing of the round but the band's `drawn` and `feed`.
        bases: The M bases.
        horizon: The number of rounds T. With None, a master that needs one starts afresh at each
            doubling of its rounds, but CORRAL goes on as the kind `anytime_corral`.
        seed: Anything that `numpy.random.default_rng` takes.
        options: The options of that kind. `smoothed_corral` also needs `arms`, and the number of
            `contexts` if there are several; its contexts are then numbers below that. `explore`,
            `arms`, `most_open`, `default_loss` and `log_size` are as for `Corral`.

    Example:
        >>> import corral
        >>> bases = [corral.make_base("fixed", arms=2, arm=arm) for arm in (0, 1)]
        >>> master, played = corral.make_master("d3rb", bases, horizon=1000, seed=0), []
        >>> for _ in range(1000):
        ...     played.append(master.propose(None))
        ...     master.update([0.9, 0.1][played[-1]])
        >>> played.count(1) > 800
        True
    """
    options = {name: saving.plain(value) for name, value in options.items() if name != "title"}
    return LiveMaster(kind, bases, horizon, seed, options)


class _Revealed:
    """The losses of all the arms in one round, for a master with full information."""

    losses: Floats

    def loss(self, arm: int) -> float:
        return float(self.losses[arm])


class LiveMaster(PendingDecisions):
    """A master in your own loop, as `make_master` returns it. `Corral` has the same calls."""

    __module__ = "corral"  # so that pickles name the public class

    def __init__(
        self,
        kind: str | type,
        bases: Iterable[Any],
        horizon: int | None,
        seed: Any,
        options: dict[str, Any],
    ) -> None:
        self._bases = tuple(bases)
        _check_bases(self._bases)
        self._horizon = None if horizon is None else checked_count("horizon", horizon, MIN_HORIZON)
        self._epoch = self._horizon or FIRST_HORIZON  # the horizon that it is now tuned to
        service = {name: options.pop(name) for name in SERVICE_OPTIONS if name in options}
        if horizon is None and kind == "corral":
            kind = "anytime_corral"
            options = {name: value for name, value in options.items() if value is not None}
            if tuned := options.keys() & {"eta", "beta"}:
                raise ValueError(f"{min(tuned)} needs a horizon, since with None it keeps changing")
        self._arms = _arms_of(self._bases, options.get("arms"))
        if isinstance(kind, type):
            own_master.check(kind, horizon)
            options["arms"] = self._arms
        if "arms" not in parameters(_class_of(kind)):
            options.pop("arms", None)
        self._kind, self._options = kind, options
        self._wrap_bases()
        self._build(seed)
        self._deliver()
        self._start_deciding(seed, **service)
        if self._explore and self._arms is None:
            raise ValueError("explore needs the number of arms: give it as arms=")

    def _wrap_bases(self) -> None:
        needs_arms = self._name if self._kind in NEVER_DECIDE else ""
        self._live_bases = [LiveBase(base, needs_arms) for base in self._bases]

    @property
    def _name(self) -> str:
        return str(getattr(self._kind, "__name__", self._kind))

    def _build(self, seed: Any) -> None:
        options, self._revealed = dict(self._options), _Revealed()
        with in_file("make_master"):
            named = parameters(_class_of(self._kind))
            defaults = {"arms": None, "contexts": 1}
            self._sizes = {
                key: options.pop(key, each) for key, each in defaults.items() if key in named
            }
            for name, size in self._sizes.items():
                if not (isinstance(size, int) and size >= 1):
                    raise Invalid(f"{self._name} needs {name}, a whole number of at least 1")
            self._has_full_information = "environment" in named
            configured = Configured(_class_of(self._kind), options)
            configured.check_names()
            supplied = {"bases": self._live_bases, "environment": self._revealed, **self._sizes}
            self._master = configured.build(self._epoch, own_stream(seed, "master"), **supplied)

    @property
    def bases(self) -> tuple[Any, ...]:
        """The bases that it was given."""
        return self._bases

    @property
    def horizon(self) -> int | None:
        return self._horizon

    @property
    def probabilities(self) -> Floats:
        """Its probability of drawing each base in the next round."""
        with self._lock:
            return np.array(self._master.probabilities)

    def propose(self, context: Any = None) -> Any:
        """Show `context` to the bases, draw one, and return its action."""
        with self._lock:
            self._refuse_a_second_proposal()
            self._check_horizon()
            if contexts := self._sizes.get("contexts"):
                if contexts > 1 and context not in range(contexts):
                    raise ValueError(f"the context must be a number below {contexts}")
                context = int(context) if contexts > 1 else 0
            if self._explore or self._pending:
                self._proposed, action, _, _ = self.decide(context)
            else:
                self._proposed = None
                action = self._master.propose(_snapshot(context) if self._shares else context)
                self._deliver()
            self._awaiting = True
            return action

    def decide(self, context: Any = None, *, allowed: Iterable[int] | None = None) -> Decision:
        """Choose an action for a context, and return a `Decision`, whose loss may come late.

        If `allowed` lists some arms, any other proposal is replaced by a uniform one of those.
        """
        with self._lock:
            self._refuse_during_a_proposal()
            if self._kind in NEVER_DECIDE:
                raise TypeError(f"the master {self._name} can play only by propose and update")
            if not isinstance(getattr(self._master, "band", None), Band):
                raise TypeError(f"to decide or explore, {self._name} needs a corral.Band as band")
            self._check_horizon()
            self._check_late_losses()
            if allowed is not None and self._arms is None:
                raise ValueError("allowed needs the number of arms: give it as arms=")
            context, band = _snapshot(context), self._master.band
            arms = None if allowed is None else checked_arms(allowed, len(self._choices(context)))
            with self._restricted_to(arms):
                action = _snapshot(self._master.propose(context))
                self._deliver()
                band.write(draw := np.zeros(band.record_length()))
                choices = arms or (self._choices(context) if self._explore else ())
                if (uniform := self._uniform_arm(len(choices))) is not None:
                    action = choices[uniform]
                proposals = tuple(
                    base.record(context, action, may_be_drawn=share > 0)
                    for base, share in zip(self._live_bases, band.probabilities, strict=True)
                )
            chance = float(band.probabilities @ [each.chance for each in proposals])
            probability = self._propensity(chance, len(choices))
            explored = uniform is not None
            decision = PendingDecision(
                context, action, probability, explored, draw.tolist(), proposals, allowed=arms
            )
            return self._keep_open(decision, int(band.decision.drawn))

    @contextmanager
    def _restricted_to(self, arms: list[int] | None) -> Iterator[None]:
        """Start a decision, in which the bases' proposals keep to `arms` if those are given."""
        for base in self._live_bases:
            base.proposal, base.restriction = UNASKED, (arms, self._explore_rng) if arms else None
        try:
            yield
        finally:
            for base in self._live_bases:
                base.restriction = None

    def _random_parts(self) -> list[Any]:
        return [self._explore_rng, self._master, self._bases]

    def _choices(self, context: Any) -> Sequence[Any]:
        """Return the actions among which `explore` draws."""
        return range(self._arms or np.shape(context)[0])

    def _learn_from(self, decision: PendingDecision, loss: float) -> None:
        if decision.explored:  # the master drew no base, so only those that share rounds can learn
            for base in self._live_bases:
                if base.listens:
                    base.base.learn(decision.context, decision.action, loss, decision.probability)
        else:
            self._master.band.read(np.array(decision.draw))
            self._update_master(loss, decision)
        self._double_if_due()

    def _learn_at_once(self, loss: float) -> None:
        self._update_master(loss, None)
        self._double_if_due()

    def _update_master(self, loss: float, decision: PendingDecision | None) -> None:
        try:
            self._master.update(loss)
        finally:
            self._deliver(decision)

    def _deliver(self, decision: PendingDecision | None = None) -> None:
        """Hand each base what the master has told it. One that raises costs the others nothing."""
        errors = []
        for place, base in enumerate(self._live_bases):
            if base.messages:
                try:
                    base.deliver(decision, place)
                except Exception as error:
                    errors.append(error)
        if errors:
            raise errors[0]

    def _double_if_due(self) -> None:
        """Double the horizon that it is tuned to, if it has none of its own and has reached it."""
        if self._horizon is None and self._rounds >= self._epoch:
            self._epoch *= 2
            band = self._master.band
            for base, loss_range in zip(self._live_bases, band.thresholds, strict=True):
                if isinstance(base.given, BuiltInBase) and base.given.extend(self._epoch):
                    base.restart(float(loss_range) if band.restarts else 1.0)
            if "horizon" in parameters(_class_of(self._kind)):
                self._build(getattr(self._master, "master", self._master).rng)
            self._deliver()

    @property
    def _shares(self) -> bool:
        return self._options.get("feedback") == "shared"

    def _check_horizon(self) -> None:
        if self._horizon is not None and self._rounds >= self._horizon:
            raise RuntimeError(f"all {self._horizon} rounds of the horizon have been played")

    def _refuse_during_a_proposal(self) -> None:
        if self._awaiting:
            raise RuntimeError("propose is waiting: give its action's loss to update first")

    @property
    def _why_no_late_loss(self) -> str:
        """The reason why two decisions cannot be open at once. It is empty if they can."""
        if not getattr(self._master, "takes_late_losses", False):
            return f"the master {self._name} cannot take a late loss"
        for place, base in enumerate(self._live_bases):
            if not (base.takes_notes or base.learns):
                return f"base {place}, {base.name}, has no method learn for a late loss"
        return ""

    def _check_late_losses(self) -> None:
        if self._pending and (reason := self._why_no_late_loss):
            raise RuntimeError(f"{reason}: learn or discard the open decision first")

    def _arms_to_warm(self, has_candidates: bool) -> int:
        self._refuse_during_a_proposal()
        if has_candidates:
            raise ValueError("only corral.auto can be warmed from a log of candidates")
        if not any(base.learns for base in self._live_bases):
            raise ValueError("no base has a method learn, so none can be warmed from a log")
        return self._arms or 2**62

    def _contexts_to_warm(self, names: list[str] | None, contexts: Iterable[Any]) -> Iterable[Any]:
        import pandas as pd

        if names is None:
            return contexts
        index = pd.Index(names)
        return (pd.Series([each.get(k, 0) for k in names], index, float) for each in contexts)

    def _teach(
        self, context: Any, candidates: Any, action: int, loss: float, probability: float
    ) -> None:
        for base in self._live_bases:
            if base.learns:
                # Our bases read a Series by name. A user's own gets a plain row of numbers.
                plain = hasattr(context, "iloc") and not isinstance(base.given, NAME_READERS)
                base.base.learn(np.array(context) if plain else context, action, loss, probability)

    def _checked_update(self, loss: Any) -> float:
        if not self._has_full_information:
            return checked_loss(loss)
        values = np.asarray(loss, float)
        whole = values.ndim == 1 and len(values) > self._master.proposals.max()
        if not (whole and ((values >= 0) & (values <= 1)).all()):
            raise ValueError(
                f"{self._name} needs the loss of every arm, each in [0, 1], not {loss!r}"
            )
        self._revealed.losses = values
        return 0.0

    def __getstate__(self) -> dict[str, Any]:
        with self._lock:
            heard = self._awaiting and self._proposed is None and self._shares
            return {
                "format": migrations.FORMAT,
                "kind": self._kind,
                "options": self._options,
                # Pickle reads them after the lock is freed, when another thread may change them.
                "bases": list(copy.deepcopy(self._bases) if self._decided else self._bases),
                "horizon": self._horizon,
                "epoch": self._epoch,
                "arms": self._arms,
                "rounds": self._rounds,
                "awaiting_loss": self._awaiting,
                "proposed": self._proposed,
                "heard": (self._live_bases[0].context, self._master.band.action) if heard else None,
                "restarts": [base.restarts for base in self._live_bases],
                "desk": self._saved_decisions(),
                "master": own_master.save(self._master, self._live_bases)
                if isinstance(self._kind, type)
                else saving.save(self._master),
            }

    def __setstate__(self, state: dict[str, Any]) -> None:
        state = migrations.upgrade(state)
        self._kind, self._options = state["kind"], state["options"]
        self._bases, self._arms = tuple(state["bases"]), state["arms"]
        self._horizon, self._epoch = state["horizon"], state["epoch"]
        self._restore_decisions(state["desk"], state["rounds"])
        self._awaiting, self._proposed = state["awaiting_loss"], state["proposed"]
        self._wrap_bases()
        self._build(seed=0)
        if isinstance(self._kind, type):
            own_master.restore(self._master, self._live_bases, state["master"])
        else:
            saving.restore(self._master, state["master"])
        for base, restarts in zip(self._live_bases, state["restarts"], strict=True):
            base.messages.clear()  # building a master restarts its bases, but these go on
            base.restarts = restarts
            if state["heard"]:
                base.context, self._master.band.action = state["heard"]


class Corral(LiveMaster):
    """The paper's master, for your own loop. In each round it draws a base, and plays its action.

    A base is any object with `propose(context)` and `update(feedback)`. It may also have
    `restart(loss_range)`, `learn(context, action, loss, probability)` and `chances(context)`.

    A round is one `propose` and then one `update`, or else a `decide` and, at any later time, a
    `learn` or a `discard`. These calls are listed under `LiveMaster`. A call out of order, or past
    the horizon, raises RuntimeError. A loss outside [0, 1] raises ValueError, and an id that is not
    open raises KeyError. None of these errors changes anything. Threads may share a master, and it
    can be pickled between any two calls, if its bases can.

    Args:
        bases: The M bases.
        horizon: The number of rounds T. With None it plays for ever, as the kind `anytime_corral`.
        eta: The first learning rate. The default is √(M/T).
        seed: Anything that `numpy.random.default_rng` takes.
        feedback: What the bases learn from. Under `weighted`, which is the paper's, the drawn base
            gets the loss divided by its probability, and the others get 0. Under `shared`, each
            base that has `learn` learns from every round. The master `corral` lists the others.
        explore: The share of rounds in which an arm is played uniformly at random.
        arms: The number of arms, if `explore` or `allowed` needs it and the bases do not show it.
        most_open: How many decisions may wait for their losses, by default 100,000. One more
            discards the oldest, with a warning.
        default_loss: The loss of a decision that is still open after `most_open` further ones.
            Losses are then learnt in the order of their decisions, so set `most_open` too.
        log_size: How many decisions are kept for `take_log`.

    Example:
        >>> import corral
        >>> bases = [corral.make_base("fixed", arms=2, arm=arm) for arm in (0, 1)]
        >>> master = corral.Corral(bases, horizon=1000, seed=0)
        >>> for _ in range(1000):
        ...     action = master.propose(None)
        ...     master.update([0.9, 0.1][action])
        >>> bool(master.probabilities[1] > 0.9)
        True
    """

    __module__ = "corral"

    def __init__(
        self,
        bases: Iterable[Any],
        horizon: int | None = None,
        eta: float | None = None,
        seed: Any = None,
        *,
        feedback: str = "weighted",
        explore: float = 0.0,
        arms: int | None = None,
        most_open: int | None = None,
        default_loss: float | None = None,
        log_size: int = LOG_SIZE,
    ) -> None:
        if eta is not None and not (isinstance(eta, numbers.Real) and 0 < eta < math.inf):
            raise ValueError(f"eta must be positive and finite, not {eta!r}")
        eta = None if eta is None else float(eta)
        options: dict[str, Any] = {"eta": eta, "feedback": feedback, "arms": arms}
        options |= zip(SERVICE_OPTIONS, (explore, most_open, default_loss, log_size), strict=True)
        super().__init__("corral", bases, horizon, seed, options)


def _class_of(kind: str | type) -> type:
    if isinstance(kind, type):
        return kind
    if kind not in MASTERS:
        raise UserError(f"make_master: {unknown('kind', kind, MASTERS)}")
    return MASTERS[kind]


def _snapshot(value: Any) -> Any:
    """Copy an array, list or dict, since the caller may fill it again before the loss comes."""
    if isinstance(value, list | tuple) and type(value) in (list, tuple):
        return type(value)(map(_snapshot, value))
    if isinstance(value, np.ndarray | dict) or hasattr(value, "tocoo") or hasattr(value, "iloc"):
        return value.copy()
    return dict(value) if isinstance(value, MappingProxyType) else value  # it cannot be pickled


def _arms_of(bases: tuple[Any, ...], given: Any) -> int | None:
    """Return the number of arms: 0 if each context has a row for each, and None if unknown."""
    if given is not None:
        return checked_count("arms", given, most=MAX_ARMS)
    shown = [base.arms for base in bases if isinstance(getattr(base, "arms", None), int)]
    if arms := max(shown, default=0):
        return arms
    by_rows = any(getattr(base, "_form", "") == "arm features" for base in bases)
    return 0 if by_rows else None


def _check_bases(bases: tuple[Any, ...]) -> None:
    if not bases:
        raise ValueError("bases must hold at least one base")
    for place, base in enumerate(bases):
        methods = (getattr(base, name, None) for name in ("propose", "update"))
        if isinstance(base, type) or not all(map(callable, methods)):
            raise TypeError(f"base {place} must be an object with propose and update, not {base!r}")
    if len(set(map(id, bases))) < len(bases):
        raise ValueError("the same object is in bases twice: make one for each place")
