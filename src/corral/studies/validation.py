"""The checks that span several keys of a study. They run before any simulation."""

from collections import Counter

import numpy as np

from corral.environments.instance import Instance
from corral.schema import Invalid, unknown, within
from corral.studies.algorithms import BaseSpec
from corral.studies.learners import build_base
from corral.studies.study import ALONE, Study


def validate(study: Study) -> None:
    for horizon in study.horizons:
        with within("environment"):
            instance = study.environment.instances(horizon)[0]
        _check_algorithms(study, instance, horizon)
    _check_labels(study)
    for learner in study.learners:
        if learner.variant_of:
            with within("vary", learner.variant_of):
                for horizon in study.horizons:
                    learner.lead.arguments(horizon)
    _check_claims(study)
    if study.trace and any(
        base.kind == "coba" for bases in study.base_sets.values() for base in bases
    ):
        raise Invalid("needs to copy each base, and coba's learners cannot be copied", "trace")


def _check_algorithms(study: Study, instance: Instance, horizon: int) -> None:
    for label, master in study.masters.items():
        with within("masters", label):
            master.arguments(horizon)
    for name, bases in study.base_sets.items():
        for place, base in enumerate(bases):
            with within("base_sets", name, place):
                base.arguments(horizon)
                if horizon == study.horizons[0]:
                    _check_base(base, instance)


def _check_base(base: BaseSpec, instance: Instance) -> None:
    if base.arms and (max(base.arms) >= instance.arms or len(set(base.arms)) < len(base.arms)):
        raise Invalid(f"should be distinct arms from 0 to {instance.arms - 1}", "arms")
    if base.cells and (base.cells > len(instance.features) or not base.needs("policies")):
        raise Invalid("needs a base over policies, and no more cells than contexts", "cells")
    try:
        build_base(base, instance, np.random.default_rng(0), [])
    except Invalid:
        raise
    except ValueError as error:
        raise Invalid(str(error)) from None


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
    for label in study.alone if isinstance(study.alone, list) else []:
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
