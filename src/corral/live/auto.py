"""`corral.auto`, compiled, in the user's own loop."""

import itertools
import weakref
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from corral.algorithms.bases.auto import NAMES, Auto, AutoOverCandidates, first_chances
from corral.algorithms.masters.anytime_corral import FIRST_HORIZON
from corral.algorithms.models.forecast import CandidateForecast
from corral.algorithms.models.terms import Rows
from corral.algorithms.ridge import check_size
from corral.core.contexts import MOST_FLAGS, Features, Reader, by_name, digest_of, key_of
from corral.core.limits import (
    MAX_CANDIDATES,
    MAX_CLASSES,
    MAX_FEATURES,
    MAX_LEAP_HORIZON,
    MIN_HORIZON,
)
from corral.core.protocols import Floats
from corral.core.seeds import own_stream
from corral.live import migrations, saving
from corral.live.compiled_calls import (
    ACTION,
    ARMS,
    BASE,
    CHANCE,
    DISCARD,
    LEARN,
    LOSS,
    PREDICT,
    PROPOSE,
    UNDRAWN,
    UPDATE,
    AutoCalls,
)
from corral.live.decisions import (
    Decision,
    PendingDecision,
    PendingDecisions,
    checked_arms,
    checked_count,
)

WIDEST, FOLDED = 64, 32  # among candidates, the blend reads a longer vector in so many places
FEWEST_FEATURES = 3  # fewer would need a build of their own


def auto(
    arms: int | None = None,
    seed: Any = None,
    *,
    horizon: int | None = None,
    features: int | None = None,
    **service: Any,
) -> "AutoLearner":
    """Make a contextual bandit learner that has nothing to tune.

    Call `decide` for each request, and `learn` when its loss is known. The first decision compiles
    the learner, which can take most of a minute. Later processes reuse that work.

    Args:
        arms: The number of actions. Leave it out if each request brings its own candidates.
        seed: Anything that `numpy.random.default_rng` takes.
        horizon: A number of rounds to tune the master to. It plays on after them.
        features: How many numbers a context may have. By default that is the length of the first,
            or for a dict four times its number of names, but from 32 to 256.
        service: `explore`, `most_open`, `default_loss` and `log_size`, as for `Corral`.

    Example:
        >>> import corral
        >>> learner = corral.auto(arms=3, seed=0)
        >>> for age in [20, 45, 70] * 100:
        ...     decision = learner.decide([age])
        ...     learner.learn(decision.id, float(decision.action != age // 30))
        >>> [learner.decide([age]).action for age in (20, 45, 70)]
        [0, 1, 2]
    """
    return AutoLearner(arms, seed, horizon, features, service)


class AutoLearner(PendingDecisions):
    """The learner that `corral.auto` makes. Threads may share it, and it can be pickled."""

    __module__ = "corral"

    def __init__(
        self,
        arms: int | None,
        seed: Any,
        horizon: int | None,
        features: int | None,
        service: Mapping[str, Any],
    ) -> None:
        self._arms = None if arms is None else checked_count("arms", arms)
        self._first_horizon = FIRST_HORIZON
        if horizon is not None:
            self._first_horizon = checked_count("horizon", horizon, MIN_HORIZON, MAX_LEAP_HORIZON)
        if (self._arms or 0) > MAX_CLASSES:
            raise ValueError(f"arms is above the limit of {MAX_CLASSES:,}: give candidates instead")
        if features is not None:
            features = checked_count("features", features, most=MAX_FEATURES)
            check_size(self._arms or 1, features + 1)
        self._rng = own_stream(seed, "auto")
        self._contexts, self._candidates = Reader("context", features), Reader("candidate")
        self._widths = 0, 0  # of a context and a candidate, for which the model was built
        self._places = [0, 0]  # that its blend has for each
        self._calls: AutoCalls | None = None
        self._loaded: Any = None
        self._is_restricted = False  # whether the forecast was last offered only some items
        # A candidate that is offered many times is held once, for the log.
        self._vectors: weakref.WeakValueDictionary[int, Floats] = weakref.WeakValueDictionary()
        self._start_deciding(seed, **service)

    @property
    def bases(self) -> tuple[str, ...]:
        """The names of its bases, in the order in which a decision's `base` counts them."""
        return NAMES if self._arms else NAMES[:-1]

    @property
    def probabilities(self) -> Floats:
        """The master's probability of drawing each base."""
        with self._lock:
            if self._calls:
                return np.array(self._calls.auto.master.probabilities)
            return first_chances(len(self.bases))

    def decide(
        self,
        context: Any = None,
        candidates: Iterable[Any] | None = None,
        *,
        allowed: Iterable[int] | None = None,
    ) -> Decision:
        """Choose an action for a context, and return a `Decision`.

        The action is an arm, or else a place in the list `candidates`, which holds the features of
        each candidate. If `allowed` lists some arms or places, it chooses among those.
        """
        with self._lock:
            offer = self._listed(candidates)
            count = self._arms or len(offer)
            places = None if allowed is None else checked_arms(allowed, count)
            features, items = self._read(context, offer)
            calls = self._show(features, items, places)
            buffer, count = calls.buffer, len(places) if places else count
            uniform = self._uniform_arm(count)
            buffer[ACTION], buffer[ARMS] = -1 if uniform is None else uniform, count
            self._call(PROPOSE)
            action = int(buffer[ACTION])
            logged = self._log.maxlen
            decision = PendingDecision(
                _as_logged(context, features) if logged else None,
                action,
                self._propensity(float(buffer[CHANCE]), count),
                uniform is not None,
                (calls.record.copy(), tuple(features), tuple(items[action]) if items else None),
                (),
                list(map(self._as_offered, offer, items)) if logged and items else None,
                places,
            )
            return self._keep_open(decision, int(buffer[BASE]))

    def predict(self, context: Any = None, candidates: Iterable[Any] | None = None) -> Floats:
        """Return the expected loss of each arm, or of each of the `candidates`. Nothing changes."""
        with self._lock:
            offer = self._listed(candidates)
            count = self._arms or len(offer)
            features, items = _read(self._contexts.copy(), self._candidates.copy(), context, offer)
            if not self._calls:
                return np.full(count, 0.5)
            if len(features.dense) > self._widths[0]:  # it has learnt only from empty contexts
                features = Features(np.zeros(0), np.zeros(0))
            calls = self._show(features, items)
            calls.buffer[ARMS] = count
            self._call(PREDICT)
            return calls.auto.forecast.losses[:count].clip(0, 1)

    def propose(self, context: Any = None, candidates: Iterable[Any] | None = None) -> int:
        """Choose an action and return it. Give its loss to `update` before you propose again."""
        with self._lock:
            self._refuse_a_second_proposal()
            self._proposed, action, _, _ = self.decide(context, candidates)
            self._awaiting = True
            return int(action)

    def _listed(self, candidates: Any) -> list[Any]:
        """Return the candidates as a list, which is empty for a learner with arms."""
        if self._arms:
            if candidates is not None:
                raise ValueError("this learner was made with arms, so it takes no candidates")
            return []
        if candidates is None:
            raise ValueError("this learner has no arms, so it needs candidates")
        if isinstance(candidates, Mapping | str | set) or not isinstance(candidates, Iterable):
            raise ValueError("the candidates must be a list, or a table with a row for each")
        if hasattr(candidates, "iterrows"):
            candidates = (row for _, row in candidates.iterrows())
        offer = list(itertools.islice(candidates, MAX_CANDIDATES + 1))
        if not 1 <= len(offer) <= MAX_CANDIDATES:
            raise ValueError(f"there must be 1 to {MAX_CANDIDATES:,} candidates")
        return offer

    def _read(self, context: Any, offer: list[Any]) -> tuple[Features, list[Features]]:
        """Read a request. If it is the first to show the features' number, build the model."""
        if self._calls and (self._widths[0] or context is None):
            return _read(self._contexts, self._candidates, context, offer)
        readers = self._contexts.copy(), self._candidates.copy()  # the request may yet be refused
        request = _read(*readers, context, offer)
        if not self._calls or readers[0].width:
            widths = [each.width or 0 for each in readers]
            folds = (each.closed and (each.width or 0) > WIDEST for each in readers)
            places = [FOLDED if fold else n for fold, n in zip(folds, widths, strict=True)]
            self._build(*readers, places, self._learnt_without_context())
        self._contexts, self._candidates = readers
        return request

    def _learnt_without_context(self) -> dict[str, Any] | None:
        """Return the state that carries over, from empty contexts to the first that is not."""
        if state := self._saved_model():
            forecast = state["forecast"]
            state["context"] = forecast["blend"] = forecast["bayes"]["terms"]["context"] = None
            forecast["lead"] = min(0.0, forecast["lead"])
        return state

    def _as_offered(self, candidate: Any, features: Features) -> Any:
        if isinstance(logged := _as_logged(candidate, features), dict):
            return logged
        return self._vectors.setdefault(features.keys[0], logged)

    def _show(
        self, context: Features, items: list[Features], allowed: list[int] | None = None
    ) -> AutoCalls:
        """Put a request in the forecast's rows."""
        assert self._calls
        forecast = self._calls.auto.forecast
        _fill(forecast.contexts, 0, context)
        for place, item in enumerate(items):
            _fill(forecast.items, place, item)
        if allowed or self._is_restricted:
            places = allowed or range(len(forecast.offered))
            forecast.offered[: len(places)], self._is_restricted = places, bool(allowed)
        return self._calls

    def _learn_from(self, decision: PendingDecision, loss: float) -> None:
        was_drawn = not decision.explored and decision.draw[0] is not None
        self._close_in_model(UPDATE if was_drawn else UNDRAWN, decision, loss)

    def _forget(self, decision: PendingDecision) -> None:
        self._close_in_model(DISCARD, decision, 0.0)

    def _close_in_model(self, command: int, decision: PendingDecision, loss: float) -> None:
        record, context, item = decision.draw
        calls = self._show(context, [item] if item else [])
        calls.buffer[ACTION], calls.buffer[LOSS] = 0 if item else decision.action, loss
        if command == UPDATE:
            calls.record[:] = record
        self._call(command)

    def _arms_to_warm(self, has_candidates: bool) -> int:
        if has_candidates == bool(self._arms):
            need = "with arms takes no" if self._arms else "without arms needs a"
            raise ValueError(f"a learner {need} log of candidates")
        return self._arms or MAX_CANDIDATES

    def _contexts_to_warm(self, names: list[str] | None, contexts: Iterable[Any]) -> Iterable[Any]:
        if names:
            check_size(self._arms or 1, len(names) + 1)
            self._contexts.name(names)
        return contexts

    def _teach(
        self, context: Any, candidates: Any, action: int, loss: float, probability: float
    ) -> None:
        calls = self._show(*self._read(context, [candidates[action]] if candidates else []))
        calls.buffer[ACTION], calls.buffer[LOSS] = 0 if candidates else action, loss
        self._call(LEARN)

    def _random_parts(self) -> list[Any]:
        return [self._rng, self._explore_rng]

    def _build(
        self, contexts: Reader, candidates: Reader, places: list[int], state: Any = None
    ) -> None:
        """Build and compile the model, now that the number of features is known."""
        from corral.compiler import jit

        widths = contexts.width or 0, candidates.width or 0
        if sum(widths) > MAX_FEATURES:
            raise ValueError(f"{sum(widths):,} features are above the limit of {MAX_FEATURES:,}")
        padded = [max(each, FEWEST_FEATURES) for each in widths]
        if self._arms:
            model = Auto(self._arms, padded[0], self._rng, first=self._first_horizon)
        else:
            match = widths[0] == widths[1] and candidates.closed
            forecast = CandidateForecast(padded, places, match, self._rng)
            model = AutoOverCandidates(forecast, self._first_horizon)
        if state:
            saving.restore(model, state)
        calls = AutoCalls(model)
        self._loaded, self._calls = jit.load(calls), calls
        self._widths, self._places, self._is_restricted = widths, places, False

    def _saved_model(self) -> dict[str, Any] | None:
        if self._loaded:
            self._loaded.image.write_back()
        return saving.save(self._calls.auto) if self._calls else None

    def _call(self, command: int) -> None:
        if self._loaded:
            self._loaded.call(command)
        elif self._calls:
            self._calls.play(command)

    def __getstate__(self) -> dict[str, Any]:
        with self._lock:
            return {
                "format": migrations.FORMAT,
                "arms": self._arms,
                "first": self._first_horizon,
                "rounds": self._rounds,
                "proposed": self._proposed,
                "desk": self._saved_decisions(),
                "rng": saving.plain(self._rng.bit_generator.state),
                "vectorisers": [saving.save(self._contexts), saving.save(self._candidates)],
                "places": self._places,
                "auto": self._saved_model(),
            }

    def __setstate__(self, state: dict[str, Any]) -> None:
        state = migrations.upgrade(state)
        AutoLearner.__init__(self, state["arms"], 0, state["first"], None, {})
        self._restore_decisions(state["desk"], state["rounds"])
        self._proposed, self._awaiting = state["proposed"], state["proposed"] is not None
        for own, saved in zip(
            (self._contexts, self._candidates), state["vectorisers"], strict=True
        ):
            saving.restore(own, saved)
        if state["auto"]:
            self._build(self._contexts, self._candidates, state["places"], state["auto"])
        self._rng.bit_generator.state = state["rng"]


def _read(
    contexts: Reader, candidates: Reader, context: Any, offer: list[Any]
) -> tuple[Features, list[Features]]:
    features = contexts.read(context)
    try:
        items = [_with_identity(candidates.read(each)) for each in offer]
    except ValueError as error:
        raise ValueError(f"each candidate is read as a context is, and {error}") from None
    if offer and not candidates.width:
        raise ValueError("each candidate must have some features")
    return features, items


def _with_identity(item: Features) -> Features:
    """Give a candidate a flag of its own, from its texts, or from its numbers if it has none."""
    if len(item.keys) == 1:
        return item
    keys, values = item.keys[: MOST_FLAGS - 1], item.values[: MOST_FLAGS - 1]
    own = key_of(str(keys)) if keys else digest_of(item.numbers.tobytes())
    return Features(item.dense, item.numbers, (own, *keys), (1.0, *values))


def _fill(rows: Rows, row: int, features: Features) -> None:
    dense, numbers, keys, values = features
    if len(dense):
        rows.dense[row, : len(dense)], rows.numbers[row, : len(dense)] = dense, numbers
    else:
        rows.dense[row] = rows.numbers[row] = 0.0
    rows.flags[row] = len(keys)
    if keys:
        rows.keys[row, : len(keys)], rows.values[row, : len(keys)] = keys, values


def _as_logged(context: Any, features: Features) -> Any:
    """Copy a context as it was read: by name, or as a vector."""
    if context is None:
        return {}
    named = by_name(context)
    if named is None or (hasattr(context, "tocoo") and context.shape[-1] == len(features.dense)):
        return features.dense
    return dict(named)
