"""`corral.auto`, compiled, in the user's own loop."""

import copy
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from corral.algorithms.bases.auto import NAMES, Auto, AutoOverCandidates
from corral.algorithms.masters.anytime_corral import FIRST_HORIZON
from corral.core.contexts import Vectoriser
from corral.core.limits import MAX_CANDIDATES, MAX_CLASSES, MAX_FEATURES, MIN_HORIZON
from corral.core.protocols import Floats
from corral.core.seeds import own_stream
from corral.live import migrations, saving
from corral.live.compiled_calls import (
    ACTION,
    ARMS,
    BASE,
    CHANCE,
    CHOOSE,
    FORESEE,
    LEARN,
    LOSS,
    PROPOSE,
    UPDATE,
    AutoCalls,
)
from corral.live.decisions import (
    UNLOGGED,
    Decision,
    PendingDecision,
    PendingDecisions,
    checked_count,
)

FEWEST_FEATURES = 3  # fewer would need a build of their own


def auto(
    arms: int | None = None,
    seed: Any = None,
    *,
    horizon: int | None = None,
    features: int | None = None,
    **service: Any,
) -> "AutoLearner":
    """Make the default learner: the default band under the default master, with nothing to tune.

    Its first decision compiles it, which takes some seconds, and far fewer on later occasions.

    Args:
        arms: The number of arms. Leave it out if each request brings its own candidates.
        seed: Anything that `numpy.random.default_rng` takes.
        horizon: A number of rounds to tune the master to. It plays on after them.
        features: The length of a context. By default it is taken from the first. Give it if your
            contexts are dicts with far more names than the first one has.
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
    """What `corral.auto` returns. Threads may share it, and it can be pickled at any time."""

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
            self._first_horizon = checked_count("horizon", horizon, MIN_HORIZON)
        features = None if features is None else checked_count("features", features)
        if (self._arms or 0) > MAX_CLASSES:
            raise ValueError(f"arms is above the limit of {MAX_CLASSES:,}: give candidates instead")
        self._rng = own_stream(seed, "auto")
        self._start_deciding(seed, **service)
        self._contexts, self._candidates = Vectoriser(features), Vectoriser()
        self._calls: AutoCalls | None = None
        self._loaded: Any = None

    @property
    def bases(self) -> tuple[str, ...]:
        """The names of its bases, by their places."""
        return NAMES if self._arms else NAMES[1:-1]

    @property
    def probabilities(self) -> Floats:
        """The master's probability of drawing each base."""
        with self._lock:
            if self._calls:
                model = self._calls.auto
            else:  # nothing is built before the first context, and any new model will do
                model = self._model(FEWEST_FEATURES, 0, own_stream(0, ""))
            return np.array(model.master.probabilities)

    def decide(self, context: Any = None, candidates: Iterable[Any] | None = None) -> Decision:
        """Choose an arm, or the place of one of the `candidates`, each of which is its features."""
        with self._lock:
            if self._arms and candidates is not None:
                raise ValueError("this learner was made with arms, so it takes no candidates")
            if not self._arms and candidates is None:
                raise ValueError("this learner has no arms, so it needs candidates")
            if candidates is not None:
                return self._decide_among(context, list(candidates))
            vector = self._contexts(context)
            calls = self._calls or self._compile()
            calls.context[: len(vector)] = vector
            logged = vector if _is_dense(context) else copy.copy(context)
            decision = self._choose(PROPOSE, self._arms or 0, logged)
            return self._keep_open(decision, int(calls.buffer[BASE]))

    def _decide_among(self, context: Any, candidates: list[Any]) -> Decision:
        if not 1 <= len(candidates) <= MAX_CANDIDATES:
            raise ValueError(f"there must be 1 to {MAX_CANDIDATES:,} candidates")
        # Copies, until the first request is known to be sound.
        readers = self._contexts, self._candidates
        contexts, others = readers if self._calls else copy.deepcopy(readers)
        vector = contexts(context)
        try:
            rows = [np.concatenate([vector, others(each)]) for each in candidates]
        except ValueError as error:
            raise ValueError(f"each candidate is read as a context is, and {error}") from None
        if not others.width:
            raise ValueError("each candidate must have some features")
        self._contexts, self._candidates = contexts, others
        calls = self._calls or self._compile()
        for place, row in enumerate(rows):
            calls.buffer[ACTION], calls.context[: len(row)] = place, row
            self._call(FORESEE)
        decision = self._choose(CHOOSE, len(rows), UNLOGGED)
        start = len(calls.buffer) - len(calls.context)
        # The one model will learn from the chosen candidate's row, as its arm 0.
        decision.draw[start : start + len(rows[0])] = rows[decision.action]
        decision.draw[ACTION] = 0
        return self._keep_open(decision, int(calls.buffer[BASE]))

    def _choose(self, command: int, arms: int, context: Any) -> PendingDecision:
        assert self._calls
        buffer, uniform = self._calls.buffer, self._uniform_arm(arms)
        buffer[ACTION] = -1 if uniform is None else uniform
        buffer[ARMS] = arms
        self._call(command)
        probability = self._propensity(float(buffer[CHANCE]), arms)
        return PendingDecision(
            context, int(buffer[ACTION]), probability, uniform is not None, buffer.copy()
        )

    def propose(self, context: Any = None, candidates: Iterable[Any] | None = None) -> int:
        """Choose an action, as a decision that the next `update` will close."""
        with self._lock:
            self._refuse_a_second_proposal()
            self._proposed, action, _, _ = self.decide(context, candidates)
            self._awaiting = True
            return int(action)

    def _learn_from(self, decision: PendingDecision, loss: float) -> None:
        assert self._calls
        self._calls.buffer[:] = decision.draw
        self._calls.buffer[LOSS] = loss
        self._call(LEARN if decision.explored else UPDATE)

    def _arms_to_warm(self) -> int:
        if not self._arms:
            raise ValueError("a log has no candidates, so only a learner with arms can be warmed")
        return self._arms

    def _contexts_to_warm(self, names: list[str] | None, contexts: Iterable[Any]) -> Iterable[Any]:
        if names is None:
            return contexts
        self._contexts.name(names)
        if self._contexts.places is None:
            return contexts
        return (dict(zip(names, row, strict=True)) for row in contexts)

    def _teach(self, context: Any, action: Any, loss: float, probability: float) -> None:
        vector = self._contexts(context)
        calls = self._calls or self._compile()
        calls.context[: len(vector)] = vector
        calls.buffer[ACTION], calls.buffer[LOSS] = action, loss
        self._call(LEARN)

    def _model(self, dimension: int, crossed: int, rng: np.random.Generator) -> Auto:
        if self._arms:
            return Auto(self._arms, dimension, rng, first=self._first_horizon)
        return AutoOverCandidates(MAX_CANDIDATES, dimension, crossed, rng, self._first_horizon)

    def _compile(self, state: Mapping[str, Any] | None = None) -> AutoCalls:
        """Build and compile the model, now that the number of features is known."""
        from corral.compiler import jit

        own = self._contexts.width or 0
        if (width := own + (self._candidates.width or 0)) > MAX_FEATURES:
            self._contexts, self._candidates = Vectoriser(), Vectoriser()
            raise ValueError(f"{width:,} features are above the limit of {MAX_FEATURES:,}")
        model = self._model(max(width, FEWEST_FEATURES), own, self._rng)
        if state:
            saving.restore(model, state)
        calls = AutoCalls(model)
        self._loaded, self._calls = jit.load(calls), calls
        return calls

    def _call(self, command: int) -> None:
        if self._loaded:
            self._loaded.call(command)
        elif self._calls:
            self._calls.play(command)

    def __getstate__(self) -> dict[str, Any]:
        with self._lock:
            if self._loaded:
                self._loaded.image.write_back()
            return {
                "format": migrations.FORMAT,
                "arms": self._arms,
                "first": self._first_horizon,
                "rounds": self._rounds,
                "proposed": self._proposed,
                "desk": self._saved_decisions(),
                "rng": saving.plain(self._rng.bit_generator.state),
                "vectorisers": [saving.save(self._contexts), saving.save(self._candidates)],
                "auto": saving.save(self._calls.auto) if self._calls else None,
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
            self._compile(state["auto"])
        self._rng.bit_generator.state = state["rng"]


def _is_dense(context: Any) -> bool:
    return not (isinstance(context, Mapping) or hasattr(context, "tocoo"))
