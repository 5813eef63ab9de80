"""Faults that would spoil a study silently: very large losses, and unseeded random numbers."""

import contextlib
import math
import pickle
import random
from collections.abc import Iterator
from typing import Any

import numpy as np

from corral.core.options import options_of
from corral.core.reachable import reachable
from corral.core.schema import Invalid
from corral.core.seeds import global_generators_kept
from corral.core.user_digests import Unknowable, is_self_contained
from corral.environments.instance import Instance
from corral.environments.open_families import OpenInstance
from corral.simulate.assembly import new_game
from corral.simulate.specs import AlgorithmSpec, LearnerSpec
from corral.study.schema import Study
from corral.user_code.faults import Watch

LARGE_LOSS = 2.0
TUNED = "the built-in algorithms are tuned to losses of about 1"
ROUNDS = 50  # of a short run that shows which generators are used
GENERATORS = np.random.Generator, np.random.RandomState, random.Random
ADVICE = (
    "so its runs are not independent and its intervals are too narrow. Name rng or seed in its "
    "constructor, and draw from that"
)

Streams = dict[tuple[str, str], Any]  # by the name of a class, and the path to a generator


def check_scale(study: Study, instance: Instance) -> None:
    """Refuse large losses from a user's class, under an algorithm with default constants."""
    untuned = list(filter(_is_untuned, _built_in(study)))
    if untuned and instance.is_user_code and (size := _loss_size(instance)) > LARGE_LOSS:
        raise Invalid(
            f"{study.environment.name} gives losses of about {size:.3g}, and {TUNED}. Divide its "
            f"losses by their largest size, or give {untuned[0].name} constants that suit them",
            "environment",
        )


def scale_warnings(study: Study, instance: Instance) -> Iterator[str]:
    """Yield a warning if the losses are larger than the built-in algorithms are tuned to."""
    if not _built_in(study):
        return
    size = _loss_size(instance)
    if isinstance(instance, OpenInstance) and instance.is_user_code:
        finite = [abs(end) for end in instance.traits.loss_bounds if abs(end) < math.inf]
        size = max(size, 0, *finite)
    if size > LARGE_LOSS:
        yield f"{study.environment.name} has losses of size {size:.3g}, and {TUNED}"


def unkept(study: Study) -> Iterator[str]:
    """Yield a warning for each class that asks for its runs to be kept, if they cannot be."""
    for spec in study.user_specs:
        if is_self_contained(spec.cls):
            try:
                spec.digest()
            except Unknowable as reason:
                yield f"{spec.name} is self_contained, but its runs are not kept, since {reason}"


def shared_streams(learners: list[LearnerSpec], instance: Instance) -> list[str]:
    """Return a warning for each random generator that the run's seed does not set.

    A generator is at fault if two runs start it alike and then draw from it. So a class that is
    simply deterministic is never reported.
    """
    faults: dict[tuple[str, str], None] = {}
    kinds = {tuple(each.cls for each in learner.algorithms): learner for learner in learners}
    to_try = [each for each in kinds.values() if each.is_user_code]
    if not to_try and instance.is_user_code:
        to_try = learners[:1]  # any learner shows what the environment draws from
    for learner in to_try:
        # A fault in the class is for the real runs to report, with its round.
        with global_generators_kept(), contextlib.suppress(Exception):
            first, second = (_used_streams(learner, instance, run) for run in range(2))
            faults |= dict.fromkeys(key for key in first if first[key] == second.get(key))
    return [
        f"{name} draws from {path}, which the run's seed does not set, {ADVICE}"
        for name, path in faults
    ]


def _loss_size(instance: Instance) -> float:
    with contextlib.suppress(Exception):  # a fault in a user's class is for the real runs to report
        return 0.0 if instance.bounded else instance.typical_loss()
    return 0.0


def _float_options(spec: AlgorithmSpec) -> set[str]:
    return {name for name, option in options_of(spec.cls).items() if option.takes(float)}


def _built_in(study: Study) -> list[AlgorithmSpec]:
    specs = (spec for learner in study.learners for spec in learner.algorithms)
    return [spec for spec in specs if not spec.is_user_code and _float_options(spec)]


def _is_untuned(spec: AlgorithmSpec) -> bool:
    return not _float_options(spec) & spec.configured.given.keys()


def _used_streams(learner: LearnerSpec, instance: Instance, run: int) -> Streams:
    """Play a short run, and identify the starting state of each generator that it draws from."""
    guards: list[Watch] = []
    game = new_game(learner, instance, 0, "streams", run, guards=guards)
    own: Streams = {}
    shared: Streams = {}  # a module's generator goes on from run to run, but alike in each process
    for guard in guards:
        algorithm = guard.unwrapped
        own |= {
            (guard.name, path): each for path, each in reachable(algorithm) if _is_generator(each)
        }
        method = getattr(type(algorithm), "propose", None) or type(algorithm).observe
        visible = getattr(method, "__globals__", {}) | dict(vars(type(algorithm)))
        shared |= {
            (guard.name, name): each for name, each in visible.items() if _is_generator(each)
        }
    names = " or ".join(dict.fromkeys(guard.name for guard in guards))
    own |= {(names, "the module random"): random, (names, "the module numpy.random"): np.random}
    before = {key: _state_of(each) for key, each in (own | shared).items()}
    game.play(min(ROUNDS, instance.horizon))
    used = {
        key: before[key] for key, each in (own | shared).items() if _state_of(each) != before[key]
    }
    return used | {key: id(shared[key]) for key in used.keys() & shared.keys()}


def _is_generator(value: object) -> bool:
    return isinstance(value, GENERATORS) and not isinstance(value, random.SystemRandom)


def _state_of(generator: Any) -> bytes:
    if generator is random:
        return pickle.dumps(random.getstate())
    if generator is np.random:
        return pickle.dumps(np.random.get_state())  # noqa: NPY002
    return pickle.dumps(generator)
