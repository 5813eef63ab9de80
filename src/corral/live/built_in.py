"""The built-in bases, for use in a live loop."""

import math
import operator
import time
import warnings
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import numpy as np

from corral.algorithms.adapters import Wrapper, offers
from corral.algorithms.bases import BASES
from corral.algorithms.policies import AllMaps, PolicyClass, PolicyTable, complexity
from corral.core.contexts import Vectoriser
from corral.core.errors import UserError
from corral.core.limits import MAX_CANDIDATES, MAX_CELLS, MAX_LEAP_HORIZON
from corral.core.marks import MARKED
from corral.core.options import Configured, parameters
from corral.core.protocols import Feedback, Floats, declared
from corral.core.schema import Invalid, in_file, parse_number, unknown
from corral.core.seeds import own_stream
from corral.live import compiled_calls, migrations, saving
from corral.live.decisions import checked_count, checked_loss

Method = TypeVar("Method")

KINDS = {kind: cls for kind, cls in BASES.items() if cls in MARKED}  # coba's have their own bridge
# Each with what to do instead.
STUDY_ONLY_KEYS = {
    "cells": "give the number of cells as contexts, and each round's cell as its context",
    "per_arm": "make a base for each arm",
    "from_prior": "give the prior as models",
}
NOT_OPTIONS = {"title", "label", *STUDY_ONLY_KEYS}
# The argument of `make_base` that supplies each parameter of a constructor.
ARGUMENT_FOR = {
    "arms": "arms",
    "horizon": "horizon",
    "dimension": "dimension",
    "policies": "contexts or policies",
}
LIMITS = {"arms": 2**20, "horizon": MAX_LEAP_HORIZON, "dimension": 2**20, "contexts": MAX_CELLS}
LATE_LOSSES = (
    "for late losses, call learn(context, action, loss, probability), or a master's decide"
)
PATIENCE = 1.0  # seconds of interpreted play, after which a base that reads features is compiled


def make_base(
    kind: str,
    *,
    arms: int | None = None,
    horizon: int | None = None,
    dimension: int | None = None,
    contexts: int | None = None,
    policies: Any = None,
    seed: int | None = None,
    **options: Any,
) -> "BuiltInBase":
    """Make a built-in base, by the kind and options that a study would use.

    Args:
        kind: The name of the base, such as "exp3". For coba's learners, use `corral.coba`.
        arms: The number of arms, for a base that proposes one of 0 to arms − 1. A base with a
            row of features for each arm needs none, and then takes any number of rows.
        horizon: The number of rounds, for a base that is tuned to it.
        dimension: The length of a vector of features, or of an action that is a vector.
        contexts: For a base over policies, how many contexts there are. It takes a number below
            this as its context, and competes with every map from contexts to arms.
        policies: In place of `contexts`, a table of arms with a row for each policy.
        seed: The seed of its random numbers. With None, each base differs.
        options: The options of that kind.
    """
    if policies is not None:
        policies = np.asarray(policies).tolist()
    sizes = {"arms": arms, "horizon": horizon, "dimension": dimension, "contexts": contexts}
    recipe = {
        name: None if size is None else checked_count(name, size, most=LIMITS[name])
        for name, size in sizes.items()
    }
    if (contexts or 1) * (arms or 1) > MAX_CELLS:
        raise ValueError(f"contexts × arms is above the limit of {MAX_CELLS:,}")
    options = {name: saving.plain(value) for name, value in options.items()}
    _refuse_what_would_be_dropped(options, horizon)
    return BuiltInBase(recipe | {"kind": kind, "policies": policies, "options": options}, seed)


def _refuse_what_would_be_dropped(options: dict[str, Any], horizon: int | None) -> None:
    """Refuse the options that have no meaning outside a study, or without a horizon.

    The constructor does not do so, since a base that was saved with such options must still open.
    """
    for name, value in options.items():
        if name in STUDY_ONLY_KEYS and value is not None:
            raise UserError(f"make_base: {name} is a key of studies only; {STUDY_ONLY_KEYS[name]}")
        if horizon is not None or not isinstance(value, dict):
            continue
        if parse_number(value.get("power", 0)) or "ln T" in value.get("times", ()):
            raise UserError(f"make_base: {name} depends on T, so give horizon too")


class ProposalCounter:
    """The number of proposals since the last update. A base knows only its latest one.

    Several proposals and then one update may be meant, as when a base is only tried on some
    contexts. So that gets a warning. A further loss shows that they were late, and is an error.
    """

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.open = 0
        self.passed_over = False  # whether the last update left earlier proposals unanswered

    def close(self, has_loss: bool) -> None:
        if has_loss and self.passed_over and not self.open:
            raise RuntimeError(f"{self.kind} can update only its latest proposal: {LATE_LOSSES}")
        if has_loss and self.open > 1:
            problem = f"{self.kind} proposed more than once, and credits this loss to the last"
            warnings.warn(f"{problem}; {LATE_LOSSES}", RuntimeWarning, stacklevel=3)
        self.open, self.passed_over = 0, self.open > 1

    def forget(self) -> None:
        self.open, self.passed_over = 0, False


class BuiltInBase(Wrapper):
    """A built-in base, as `make_base` returns it. It has the methods of a `Base`."""

    __module__ = "corral"

    def __init__(self, recipe: dict[str, Any], seed: Any = None) -> None:
        self._recipe = recipe
        self._policies = _policy_class(recipe) if recipe["arms"] else None
        supplied = {key: recipe[key] for key in ("arms", "horizon", "dimension")}
        supplied["policies"] = self._policies
        supplied["ln N"] = complexity(self._policies) if self._policies else None
        with in_file("make_base"):
            if (kind := recipe["kind"]) not in KINDS:
                raise Invalid(unknown("kind", kind, KINDS))
            options = {
                key: each for key, each in recipe["options"].items() if key not in NOT_OPTIONS
            }
            configured, named = Configured(KINDS[kind], options), parameters(KINDS[kind])
            configured.check_names()
            if declared(KINDS[kind]).action_form == "arm features":
                supplied["arms"] = supplied["arms"] or MAX_CANDIDATES
            for name, argument in ARGUMENT_FOR.items():
                if name in named and supplied[name] is None:
                    raise Invalid(f"{kind} needs {argument}")
            horizon = supplied.pop("horizon") or 1
            super().__init__(configured.build(horizon, own_stream(seed, kind), **supplied))
        self._takes = next((name for name in ("dimension", "policies") if name in named), None)
        self._form = declared(self.base).action_form
        self._reads_a_vector = self._takes == "dimension" and self._form == "arms"
        self._vectoriser = Vectoriser(recipe["dimension"])
        self._calls: Any = None
        self._loaded: Any = None
        self._seconds = 0.0
        # A live master sets this to None, since it matches losses to proposals itself.
        self.proposal_counter: ProposalCounter | None = ProposalCounter(kind)

    @property
    def kind(self) -> str:
        return str(self._recipe["kind"])

    @property
    def arms(self) -> int:
        """The number of arms. It is 0 if actions are vectors, or if each context gives its own."""
        return int(self._recipe["arms"] or 0)

    def propose(self, context: Any = None) -> Any:
        if self._form == "vectors":
            action = self.base.propose(context).copy()
        elif self._reads_a_vector:
            buffer = self._step(compiled_calls.PROPOSE, self._checked(context))
            action = int(buffer[compiled_calls.ACTION])
        else:
            action = int(self.base.propose(self._checked(context)))
        if self.proposal_counter:
            self.proposal_counter.open += 1
        return action

    def update(self, feedback: Feedback) -> None:
        if not (0 <= (feedback.loss or 0) <= 1 and 0 <= feedback.weighted_loss < math.inf):
            raise ValueError(f"loss must lie in [0, 1], not as in {feedback}")
        if self.proposal_counter:
            self.proposal_counter.close(feedback.loss is not None)
        if not self._reads_a_vector:
            self.base.update(feedback)
        elif feedback.loss is not None:
            self._step(compiled_calls.UPDATE, None, 0, feedback.loss, feedback.probability)

    @property
    def learn(self) -> Callable[[Any, Any, float, float], None]:
        """The method `learn(context, action, loss, probability)`, which teaches it any round.

        Only some kinds have it.
        """
        return self._if_offered("learn", self._learn)

    @property
    def chances(self) -> Callable[[Any], Floats]:
        """The method `chances(context)`, which returns its probability of proposing each arm.

        Only some kinds have it.
        """
        return self._if_offered("chances", self._chances)

    def _if_offered(self, name: str, method: Method) -> Method:
        if not offers(self.base, name):
            raise AttributeError(f"the base {self.kind} has no method called {name}")
        return method

    def _learn(self, context: Any, action: Any, loss: float, probability: float) -> None:
        loss, context = checked_loss(loss), self._checked(context)
        if not 0 < probability <= 1 + 1e-9:
            raise ValueError(f"probability must lie in (0, 1], not {probability!r}")
        if self._form != "vectors":
            arms = len(context) if self._form == "arm features" else self.arms
            if action not in range(arms):
                raise ValueError(f"{self.kind} has the arms 0 to {arms - 1}, and not {action!r}")
            action = int(action)
        if self._reads_a_vector:
            self._step(compiled_calls.LEARN, context, action, loss, probability)
        else:
            self.base.learn(context, action, loss, float(probability))
        if self.proposal_counter:
            self.proposal_counter.forget()

    def _chances(self, context: Any = None) -> Floats:
        if not self._reads_a_vector:
            return np.array(self.base.chances(self._checked(context)))
        self._step(compiled_calls.CHANCES, self._checked(context))
        return np.array(self.base.own_law)

    def _checked(self, context: Any) -> Any:
        if self._reads_a_vector:
            return self._vectoriser(context)
        if self._form == "arm features":
            context = context.toarray() if hasattr(context, "toarray") else context
            is_listed = hasattr(context, "__len__") and not isinstance(context, Mapping)
            if not is_listed or len(context) not in self._allowed_row_counts:
                rows = self.arms or f"up to {MAX_CANDIDATES:,}"
                raise ValueError(
                    f"the context must be {rows} × {self._vectoriser.width} finite numbers"
                )
            if hasattr(context, "iterrows"):
                context = [row for _, row in context.iterrows()]
            return np.array([self._vectoriser(row) for row in context])
        if self._takes == "policies" and self._policies:
            if context not in range(self._policies.contexts):
                raise ValueError(f"the context must be a number below {self._policies.contexts}")
            return operator.index(context)
        return context

    @property
    def _allowed_row_counts(self) -> range:
        return range(self.arms, self.arms + 1) if self.arms else range(1, MAX_CANDIDATES + 1)

    def _step(self, command: int, context: Floats | None, *numbers: float) -> Floats:
        """Carry out one command, and return the buffer. After `PATIENCE`, compile the base.

        Compiled and interpreted steps give the same numbers, so it may switch at any time.
        """
        if not self._calls:
            cls = compiled_calls.BaseCalls
            if offers(self.base, "chances"):
                cls = compiled_calls.BaseCallsWithChances
            self._calls = cls(self.base, self._recipe["dimension"])
        if context is not None:
            self._calls.context[:] = context
        self._calls.buffer[: len(numbers)] = numbers
        if self._seconds > PATIENCE:
            from corral.compiler import jit

            self._loaded = jit.load(self._calls)
            self._seconds = -math.inf  # so that it is compiled only once
        start = time.thread_time()
        (self._loaded or self._calls).play(command)
        self._seconds += time.thread_time() - start
        return np.asarray(self._calls.buffer)

    def extend(self, horizon: int) -> bool:
        """Tune it to a later horizon. Return True if it lost its data, for want of `learn`."""
        if "horizon" not in parameters(KINDS[self.kind]) or self._recipe["horizon"] >= horizon:
            return False
        saved, keeps = self.__getstate__(), offers(self.base, "learn")
        seed = getattr(self.base, "relaxation", self.base).rng
        BuiltInBase.__init__(self, self._recipe | {"horizon": horizon}, seed)
        self.proposal_counter = None
        self._restore(saved if keeps else saved | {"state": None})
        return not keeps

    def __getstate__(self) -> dict[str, Any]:
        # Its recipe and its state are saved, and not its classes, which may change.
        saved = {"recipe": self._recipe, "state": saving.save(self.base)}
        return {"format": migrations.FORMAT, **saved, "names": saving.save(self._vectoriser)}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        saved = migrations.upgrade(saved)
        BuiltInBase.__init__(self, saved["recipe"])
        self._restore(saved)

    def _restore(self, saved: dict[str, Any]) -> None:
        for owner, state in (self.base, saved["state"]), (self._vectoriser, saved["names"]):
            if state:
                saving.restore(owner, state)


def _policy_class(recipe: dict[str, Any]) -> PolicyClass | None:
    if recipe["policies"] is None:
        return AllMaps(recipe["contexts"], recipe["arms"]) if recipe["contexts"] else None
    table = np.array(recipe["policies"])
    if table.ndim != 2 or not table.size or not np.isin(table, range(recipe["arms"])).all():
        raise ValueError("policies must be a table of arms, with a row for each policy")
    return PolicyTable(table, recipe["arms"])
