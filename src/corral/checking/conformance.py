"""Short runs that try a user's environment, base or master, and say what is wrong with it."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager
from typing import Any

import joblib
import numpy as np

from corral.checking import leaps
from corral.checking.probes import ActionRecorder, ProbabilityChecker, RandomPlay, RoundRecorder
from corral.core.errors import UserError
from corral.core.marks import MARKED
from corral.core.options import parameters
from corral.core.progress import doing, shown
from corral.core.protocols import Feedback, Floats, declared
from corral.core.schema import in_file
from corral.core.seeds import global_generators_kept
from corral.environments.open_families import EnvironmentSpec
from corral.runs.experiment import Experiment
from corral.simulate import compiled_check
from corral.simulate.assembly import AnyGame
from corral.simulate.inspection import probabilities
from corral.study.doubts import shared_streams
from corral.study.loading import load_study
from corral.user_code import importing
from corral.user_code.guards import Guard

ROUNDS = 400
ARMS = {"kind": "bernoulli", "losses": [0.3, 0.5, 0.7]}
MAX_DEVIATION = 5  # standard deviations


def faults_of(
    kind: str | type, options: Mapping[str, Any], environment: Mapping[str, Any] | None
) -> list[str]:
    """List the faults that short runs find in a user's class."""
    importing.forget()
    with in_file("check"):
        cls = EnvironmentSpec.class_of(kind)
    own, random = {**options, "kind": kind}, {"kind": RandomPlay}
    study: dict[str, Any] = {"runs": 1, "horizons": [ROUNDS], "environment": environment or ARMS}
    checks: list[Callable[[Experiment], Iterator[str]]] = []
    if hasattr(cls, "observe") or not hasattr(cls, "propose"):
        study |= {"environment": own, "base_sets": {"band": [random]}}
        checks.append(_regret_is_only_read)
        checks.append(lambda experiment: _contexts_are_finite(experiment, cls.__name__))
    elif "bases" in parameters(cls):
        study |= {"base_sets": {"band": [random] * 3}, "masters": {"own": own}, "alone": False}
        checks.append(_bases_are_told_the_truth)
    else:
        # A large learning rate brings restarts.
        masters: dict[str, Any] = {"corral": {"kind": "corral", "eta": 1}}
        study |= {"base_sets": {"band": [own | {"label": "own"}, random]}, "masters": masters}
        study["alone"] = ["own"]
        if callable(getattr(cls, "learn", None)):
            masters["shared"] = {"kind": "corral", "feedback": "shared"}
        if callable(getattr(cls, "regret_bound", None)):
            masters["prepaid"] = {"kind": "prepaid_corral", "bound": 0}
        checks += [_undrawn_rounds_may_be_skipped, _chances_are_true]
    faults: list[str] = []
    try:
        loaded = load_study(study, warn=False)
        with global_generators_kept(), shown(cls.__name__), doing("playing short runs"):
            for instance in loaded.environment.instances(ROUNDS):
                for learner in loaded.learners:
                    experiment = Experiment(learner, [instance], seed=0)
                    faults += _seed_decides(experiment, cls.__name__)
                    for check in checks:
                        faults += check(experiment)
                faults += shared_streams(loaded.learners, instance)
            with doing("comparing leaps with exact play"):
                faults += leaps.faults_of(cls, study)
            if cls in MARKED:
                _compiles(study, instance.arms, instance.sizes_for_constructors.get("dimension"))
    except UserError as error:
        faults.append(re.sub(r"^the study: \S+: | \[learner .*\]$", "", str(error)))
    return list(dict.fromkeys(faults))


def _compiles(study: dict[str, Any], arms: int | None, dimension: int | None) -> None:
    """Check that a class plays the same once it is compiled.

    It plays beside built-in bases, since one plain class keeps a whole run from compiling.
    """
    if arms or dimension:
        stand_in = {"kind": "ucb"} if arms else {"kind": "sphere_thompson"}
        band = [
            stand_in if each["kind"] is RandomPlay else each for each in study["base_sets"]["band"]
        ]
        loaded = load_study(study | {"base_sets": {"band": band}}, warn=False)
        instance = loaded.environment.instances(ROUNDS)[0]
        experiment = Experiment(loaded.learners[0], [instance], seed=0)
        compiled_check.check(lambda run: experiment.game(instance, "check", run), ROUNDS)


def _game(experiment: Experiment) -> AbstractContextManager[AnyGame]:
    return experiment.game(experiment.instances[0], "check", 0)


def _is_beyond_noise(deviation: Floats, variance: Floats) -> bool:
    return bool((np.abs(deviation) > MAX_DEVIATION * np.sqrt(variance) + 1).any())


def _regret(
    experiment: Experiment, each_round: Callable[[AnyGame], object] = lambda game: None
) -> float:
    with _game(experiment) as game:
        for _ in range(ROUNDS):
            game.play(1)
            each_round(game)
        return float(game.regret)


def _history(experiment: Experiment) -> list[Any]:
    """Return each round's context, action and loss, and then the regret.

    The regret alone could hide a difference between two runs.
    """
    with _game(experiment) as game:
        recorder: Any = RoundRecorder(game.learner)
        game.learner = recorder
        game.play(ROUNDS)
        return [*recorder.rounds, float(game.regret)]


def _contexts_are_finite(experiment: Experiment, name: str) -> Iterator[str]:
    for number, (context, _, _) in enumerate(_history(experiment)[:-1], 1):
        if bad := [each for each in context if isinstance(each, float) and not math.isfinite(each)]:
            yield f"{name} gave a context that holds {bad[0]} in round {number}"
            return


def _chances_are_true(experiment: Experiment) -> Iterator[str]:
    base = experiment.learner.bases[0]
    is_alone = not experiment.learner.master
    if not (is_alone and hasattr(base.cls, "chances") and experiment.instances[0].arms):
        return
    with _game(experiment) as game:
        guard: Any = game.bases[0]
        while not isinstance(guard, Guard):
            guard = guard.base
        guard.base = checker = ProbabilityChecker(guard.base, guard.size)
        game.play(ROUNDS)
    if _is_beyond_noise(checker.deviation, checker.variance):
        yield f"{base.name} does not propose its arms with the chances that it gives"


def _seed_decides(experiment: Experiment, name: str) -> Iterator[str]:
    if len({joblib.hash(_history(experiment)) for _ in range(3)}) > 1:
        yield (
            f"{name} gave different runs under one seed. Draw from the rng that its constructor is "
            "given, and keep no state in the class or the module"
        )


def _regret_is_only_read(experiment: Experiment) -> Iterator[str]:
    plain = _regret(experiment)
    is_repeatable = plain == _regret(experiment)
    if is_repeatable and not math.isclose(plain, _regret(experiment, lambda game: game.regret)):
        yield "regret() changes the run when it is called. It should only report the total so far"


def _undrawn_rounds_may_be_skipped(experiment: Experiment) -> Iterator[str]:
    base = experiment.learner.bases[0]
    if not declared(base.cls).sees_every_round and not experiment.learner.master:

        def passed_over(game: AnyGame) -> None:
            game.bases[0].update(Feedback(False, 0.5, 0.0, None))

        if _regret(experiment) == _regret(experiment) != _regret(experiment, passed_over):
            yield f"{base.name} sets sees_every_round = False, but learns when it is not drawn"


def _bases_are_told_the_truth(experiment: Experiment) -> Iterator[str]:
    name, faults = experiment.learner.lead.name, dict[str, int]()
    deviation, variance, fed = np.zeros(3), np.zeros(3), False
    with _game(experiment) as game:
        logs = [_log_of(base) for base in game.bases]
        restarted = [bool(log) for log in logs]
        master: Any = ActionRecorder(game.learner)  # type: ignore[arg-type]
        game.learner = master
        for _ in range(ROUNDS):
            for log in logs:
                log.clear()
            game.play(1)
            for place, log in enumerate(logs):
                restarted[place] |= bool(log) and log[0][0] == "restart"
                for fault in _misuse(log, restarted[place], master.action):
                    faults.setdefault(fault, game.round)
                for feedback in (each for call, each in log if call == "update"):
                    fed = True
                    deviation[place] += feedback.drawn - feedback.probability
                    variance[place] += feedback.probability * (1 - feedback.probability)
            shown = probabilities(game)
            if min(shown) < 0 or abs(sum(shown) - 1) > 1e-6:
                faults.setdefault("has probabilities that are not a distribution", game.round)
            all_were_fed = all(any(call == "update" for call, _ in log) for log in logs)
            if not all_were_fed:  # with feedback for the drawn base alone, there is nothing to test
                deviation.fill(0.0)
    yield from (f"{name} {fault}, first in round {when}" for fault, when in faults.items())
    if not fed:
        yield f"{name} never gives a base its feedback: call its update, or the band's feed"
    if _is_beyond_noise(deviation, variance):
        yield f"{name} does not draw its bases with the probabilities that it tells them"


def _log_of(base: Any) -> list[tuple[str, Any]]:
    return base.log if isinstance(base, RandomPlay) else _log_of(base.base)


def _misuse(log: list[tuple[str, Any]], restarted: bool, action: Any) -> Iterator[str]:
    """Yield what a master did wrong in one round, as one base saw it."""
    calls = [call for call, _ in log]
    proposals = [each for call, each in log if call == "propose"]
    if "propose" in calls and not restarted:
        yield "asks a base for a proposal before it has called its restart"
    if calls.count("update") > 1:
        yield "gives a base feedback twice in one round"
    for feedback in (each for call, each in log if call == "update"):
        if feedback.drawn and "propose" not in calls:
            yield "tells a base that it was drawn, though it made no proposal"
        elif feedback.drawn and not any(np.array_equal(action, each) for each in proposals):
            yield "does not play the proposal of the base that it says was drawn"
        if not 0 <= feedback.probability <= 1 + 1e-9 or (
            feedback.drawn and not feedback.probability
        ):
            yield "gives a probability that cannot be right"
        elif not feedback.drawn and (feedback.weighted_loss or feedback.loss is not None):
            yield "gives a loss to a base that was not drawn"
        elif feedback.drawn and (
            feedback.loss is None
            or not math.isclose(feedback.weighted_loss, feedback.loss / feedback.probability)
        ):
            yield "gives a drawn base a weighted_loss that is not its loss / probability"
