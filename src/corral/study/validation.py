"""The checks that span several keys of a study. They run before any simulation."""

import json
import logging
from collections import Counter
from collections.abc import Container, Sequence

import numpy as np

from corral.core.limits import MAX_BASES, MAX_RECORDED, MAX_RUNS, MAX_SKIPS
from corral.core.protocols import declared
from corral.core.schema import Invalid, unknown, within
from corral.environments.instance import Instance, TableInstance
from corral.simulate.assembly import build_base, new_game
from corral.simulate.channels import is_agreeing
from corral.simulate.modes import EXACT, leaping, why_not
from corral.simulate.specs import AlgorithmSpec, BaseSpec, LearnerSpec
from corral.study.design import ALONE
from corral.study.doubts import check_scale, scale_warnings, shared_streams, unkept
from corral.study.schema import Study
from corral.study.sections import Effort, Simulator


def validate(study: Study) -> None:
    for horizon in study.horizons:
        with within("environment"):
            instances = study.environment.instances(horizon)
            instance = instances[0]
            _check_environment(study, instance)
        _check_rows(study, instances, horizon)
        _check_skips(study, instances, horizon)
        _check_algorithms(study, instance, horizon)
        # The tables of a family are alike, but a class may differ in anything from point to point.
        if horizon == study.horizons[0] and not isinstance(instance, TableInstance):
            for other in instances[1:]:
                with within("environment"):
                    _check_environment(study, other)
                _check_algorithms(study, other, horizon)
    check_scale(study, instance)
    _check_records(study, instance)
    _check_bakeoff(study, len(instances))
    _check_side_sets(study)
    _check_search(study)
    _check_labels(study)
    _check_effort(study)
    _check_spans(study)
    _check_swept(study)
    _check_varied(study)
    _check_simulators(study)
    _check_tuned(study)
    _check_masters_start(study, instance)
    _check_claims(study)


def give_warnings(study: Study) -> None:
    for note in study.environment.notes():
        logging.getLogger("corral").warning(note)
    instance = study.environment.instances(study.horizons[-1])[0]
    faults = *unkept(study), *shared_streams(study.learners, instance)
    for fault in dict.fromkeys([*faults, *scale_warnings(study, instance)]):
        logging.getLogger("corral").warning("%s.", fault)


def _check_environment(study: Study, instance: Instance) -> None:
    name, is_bernoulli = study.environment.name, instance.bounded
    is_table = isinstance(instance, TableInstance)
    simulators = [*study.simulators, *study.simulator_of.values()]
    for kind in (each.kind for each in simulators if each.kind != "exact"):
        if getattr(instance, "one_pass", False):
            raise Invalid(f"{name} cannot {kind}, since one pass plays each row once", "kind")
        if not (is_table and is_bernoulli):
            reason = "its losses are not Bernoulli" if is_table else "it is not a table of losses"
            raise Invalid(f"{name} cannot {kind}, since {reason}", "kind")
    if study.trace and not is_table:
        raise Invalid(f"{name} cannot be traced: use checkpoints in place of trace", "kind")


def _check_rows(study: Study, instances: Sequence[Instance], horizon: int) -> None:
    """Refuse a horizon that is longer than one pass over the data.

    Only a bake-off may have passes that end with their rows, and only at its last horizon.
    """
    before = max((each for each in study.horizons if each < horizon), default=0)
    may_end_early = study.bakeoff and horizon == study.horizons[-1]
    for each in instances:
        if each.horizon < horizon and not (may_end_early and each.horizon > before):
            problem = f"{each.label} has {each.horizon:,} rows, so one pass cannot last {horizon:,}"
            raise Invalid(problem, "horizons")


def _check_skips(study: Study, instances: Sequence[Instance], horizon: int) -> None:
    """Refuse the simulator `skip` where even the best arms would lose too often."""
    kinds = {
        simulator.kind
        for learner in study.learners
        for simulator in _inexact_simulators(study, learner, horizon)
    }
    if "skip" not in kinds:
        return
    for each in instances:
        if isinstance(each, TableInstance):
            least = np.diff(each.ends, prepend=0) @ each.means.min(axis=(0, 2, 3))
            if least > MAX_SKIPS:
                problem = f"on {each.label}, even the best arms lose some {least:.2g} times"
                advice = f"and a run can skip to at most {MAX_SKIPS:,} losses: use simulator: leap"
                raise Invalid(f"{problem} by round {horizon:,}, {advice}", "horizons")


def _inexact_simulators(study: Study, learner: LearnerSpec, horizon: int) -> list[Simulator]:
    """Return the simulators that leap or skip for a learner at one horizon."""
    own, *others = study.simulators_for(learner)
    playing = [own] if horizon in study.horizons_of(learner) else []
    if horizon in study.cross_checked_horizons(learner):
        playing += others
    return [each for each in playing if each.mode_at(horizon) != EXACT]


def _check_bakeoff(study: Study, instances: int) -> None:
    if not study.bakeoff:
        return
    needs = {
        "paired: true and every_instance: true": study.paired and study.every_instance,
        "at least 2 instances and 2 runs": min(instances, study.runs) >= 2,
        "a master, and its bases alone": study.masters and study.alone is True,
        "one base set that is not a side set": len(study.main_sets) == 1,
        "no claims, vary, sweep, tune, effort or per_arm": not any(
            [study.claims, study.vary, study.sweep, study.tune, study.effort, study.effort_in]
            + [base.is_many for bases in study.base_sets.values() for base in bases]
        ),
        "side sets that meet every instance": not any(
            side.instances for side in study.side_sets.values()
        ),
    }
    for need, is_met in needs.items():
        if not is_met:
            raise Invalid(f"needs {need}", "bakeoff")


def _inexact_kind(study: Study) -> str | None:
    kinds = (each.kind for each in (study.simulator, *study.simulator_of.values()))
    return next((kind for kind in kinds if kind != "exact"), None)


def _check_records(study: Study, instance: Instance) -> None:
    if study.paired and (kind := _inexact_kind(study)):
        problem = f"runs that {kind} cannot share random numbers: use the exact simulator"
        raise Invalid(problem, "paired")
    if study.starved != ["always"] and not study.loss_ranges:
        raise Invalid("needs loss_ranges", "starved")
    if study.starved != ["always"] and (study.checkpoints or study.trace):
        raise Invalid("cannot go with checkpoints or trace", "starved")
    if study.checkpoints:
        bases = sum(len(base.copies(instance)) for each in study.learners for base in each.bases)
        measured = len(study.environment.instances(instance.horizon)) if study.every_instance else 1
        if bases * measured * study.runs * study.checkpoints > MAX_RECORDED:
            problem = (
                f"times runs times bases is above the limit of {MAX_RECORDED:,}: ask for fewer"
            )
            raise Invalid(problem, "checkpoints")


def _check_algorithms(study: Study, instance: Instance, horizon: int) -> None:
    for label, master in study.masters.items():
        with within("masters", label):
            _check_algorithm(study, master, instance)
    for name, bases in study.base_sets.items():
        count = sum(
            len(each.arms or range(instance.arms or 1)) if each.per_arm else 1 for each in bases
        )
        if count > MAX_BASES:
            raise Invalid(
                f"per_arm makes more bases than the limit of {MAX_BASES:,}", "base_sets", name
            )
        for place, base in enumerate(bases):
            with within("base_sets", name, place):
                _check_algorithm(study, base, instance)
                if horizon == study.horizons[0]:
                    _check_base(study, base, instance)


def _check_algorithm(study: Study, spec: AlgorithmSpec, instance: Instance) -> None:
    arguments = spec.configured.arguments(instance.horizon)
    for learner in study.learners:
        if not learner.variant_of and any(spec is each for each in learner.algorithms):
            for simulator in _inexact_simulators(study, learner, instance.horizon):
                if refusal := why_not(simulator.kind, spec.cls, arguments):
                    remedy = f"simulator_of: {{{json.dumps(learner.label)}: exact}}"
                    raise Invalid(f"{spec.name} {refusal[0]}; try {remedy}", refusal[1])
    if not instance.bounded and declared(spec.cls).needs_bounded_losses:
        raise Invalid(f"needs losses in [0, 1], and {study.environment.name} ones are not", "kind")


def _check_base(study: Study, base: BaseSpec, instance: Instance) -> None:
    if base.arms and instance.arms and len(set(base.arms)) < len(base.arms):
        raise Invalid(f"should be distinct arms from 0 to {instance.arms - 1}", "arms")
    contexts = instance.sizes_for_constructors.get("contexts", 0)
    if base.cells and (base.cells > contexts or not base.needs("policies")):
        raise Invalid("needs a base over policies, and no more cells than contexts", "cells")
    if study.trace and (base.kind == "coba" or base.is_many):
        raise Invalid("cannot be traced: remove the key trace")
    try:
        build_base(base.copies(instance)[0], instance, np.random.default_rng(0), [])
    except Invalid:
        raise
    except ValueError as error:
        raise Invalid(str(error)) from None


def _check_side_sets(study: Study) -> None:
    for name in study.side_sets:
        if name not in study.base_sets:
            raise Invalid(unknown("base set", name, study.base_sets), "side_sets", name)
    narrowed = [learner for learner in study.learners if learner.instances]
    if not narrowed:
        return
    for horizon in study.horizons:
        instances = study.environment.instances(horizon)
        for learner in narrowed:
            if not any(map(learner.meets, instances)):
                problem = f"fits no instance at horizon {horizon}; one is {instances[0].label!r}"
                raise Invalid(problem, "side_sets", learner.base_set, "instances")


def _check_search(study: Study) -> None:
    if study.has_adversary and study.every_instance:
        raise Invalid("cannot go with worst_phases, which has no list of them", "every_instance")
    if study.search and study.every_instance:
        raise Invalid("cannot go with every_instance", "search")
    if study.search and not study.environment.limits(study.horizons[0]):
        raise Invalid(f"{study.environment.name} has no parameter to search over", "search")


def _check_masters_start(study: Study, instance: Instance) -> None:
    """Build each master, since a constructor may refuse its options for one set of bases.

    Users' classes are not run yet.
    """
    for learner in study.learners:
        if learner.master and not learner.is_user_code:
            with within("masters", learner.variant_of or learner.label):
                game = new_game(learner, instance, 0)
                simulator = study.simulator_for(learner)
                if simulator.kind == "leap" and is_agreeing(game.learner):
                    new_game(learner, instance, 0, mode=leaping(simulator.leaps_at))


def _check_varied(study: Study) -> None:
    for learner in study.learners:
        if learner.variant_of:
            with within("vary" if learner.swept is None else "sweep", learner.variant_of):
                for horizon in study.horizons_of(learner):
                    learner.lead.configured.arguments(horizon)


def _check_swept(study: Study) -> None:
    for label, options in study.sweep.items():
        with within("sweep", label):
            if label not in study.masters:
                raise Invalid(unknown("master", label, study.masters))
            if label in study.tune or label in study.vary:
                raise Invalid("cannot be both swept and tuned or varied")
            study.masters[label].constant(*options)


def _check_effort(study: Study) -> None:
    def check(effort: Effort, base_sets: Container[str]) -> None:
        plain = [e.label for e in study.learners if e.base_set in base_sets and not e.variant_of]
        for label, factor in effort.items():
            if label not in plain:
                raise Invalid(unknown("learner", label, plain), label)
            if factor * max(study.runs, study.picking_runs) > MAX_RUNS:
                raise Invalid(f"makes more runs than the limit of {MAX_RUNS:,}", label)

    with within("effort"):
        check(study.effort, study.base_sets)
    for name, effort in study.effort_in.items():
        with within("effort_in", name):
            if name not in study.base_sets:
                raise Invalid(unknown("base set", name, study.base_sets))
            check(effort, [name])


def _check_spans(study: Study) -> None:
    plain = {each.label: each for each in study.learners if not each.variant_of}
    for label in study.spans:
        if label not in plain:
            raise Invalid(unknown("learner", label, plain), "spans", label)
        if study.every_instance or study.loss_ranges or study.trace:
            raise Invalid("cannot go with every_instance, loss_ranges or trace", "spans")
    for label, learner in plain.items():
        key = ("spans", label) if label in study.spans else ("fit_from",)
        if (label in study.spans or study.fit_from) and len(study.fitted_horizons(learner)) < 3:
            raise Invalid("should leave at least 3 horizons to fit", *key)


def _check_simulators(study: Study) -> None:
    if study.trace and (kind := _inexact_kind(study)):
        raise Invalid(f"a run that {kind}s cannot be traced: use the exact simulator", "trace")
    labels = [each.label for each in study.learners]
    if missing := study.simulator_of.keys() - set(labels):
        label = min(missing)
        raise Invalid(unknown("learner", label, labels), "simulator_of", label)
    for learner in study.learners:
        simulator = study.simulator_for(learner)
        if max(study.horizons_of(learner), default=0) > simulator.longest_horizon:
            problem = f"is past the reach of the simulator {simulator.kind}, at its last horizons"
            advice = f"end its span by {simulator.longest_horizon:,}, under the key spans"
            raise Invalid(f"{learner.label} {problem}: {advice}", "simulator_of")
    if cross := study.cross_check:
        for key, named in ("skip", cross.skip), ("effort", list(cross.effort)):
            if missing := set(named) - set(labels):
                raise Invalid(unknown("learner", min(missing), labels), "cross_check", key)
        if cross.runs * max(cross.effort.values(), default=1) > MAX_RUNS:
            raise Invalid(
                f"makes more runs than the limit of {MAX_RUNS:,}", "cross_check", "effort"
            )
    for place, simulator in enumerate(study.simulators[1:]):
        with within("cross_check", "simulators", place):
            horizons = {T for each in study.learners for T in study.cross_checked_horizons(each)}
            if max(horizons, default=0) > simulator.longest_horizon:
                raise Invalid(f"cannot play horizons past {simulator.longest_horizon:,}")


def _check_tuned(study: Study) -> None:
    for label, ranges in study.tune.items():
        with within("tune", label):
            if label not in study.masters:
                raise Invalid(unknown("master", label, study.masters))
            if label in study.vary:
                raise Invalid("cannot be both tuned and varied")
        for option, span in ranges.items():
            with within("tune", label, option):
                constant = study.masters[label].constant(option)
                for horizon in study.horizons:
                    for value in span.values(horizon):
                        constant.check(value)


def _check_labels(study: Study) -> None:
    for label in study.masters:
        if label.startswith(ALONE):
            raise Invalid(f"a master's label cannot start with {ALONE!r}", "masters", label)
    known: Counter[str] = Counter()
    for name in study.base_sets:
        labels = Counter(label for label, _, _ in study.named_bases(name))
        label, count = labels.most_common(1)[0]
        if count > 1:
            raise Invalid(f"two bases have the label {label!r}", "base_sets", name)
        known += labels
    if isinstance(study.alone, list):
        for label in study.alone:
            if label not in known:
                raise Invalid(unknown("base", label, known), "alone")
    if not study.learners:
        raise Invalid(
            "there is nothing to run: add a master, or let the bases run alone", "masters"
        )


def _check_claims(study: Study) -> None:
    for name, claim in study.claims.items():
        for place, check in enumerate(claim.checks):
            with within("claims", name, "checks", place):
                check.validate_in(study)
                if check.control:
                    with within("control"):
                        check.controlled().validate_in(study)
