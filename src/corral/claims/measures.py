"""How each kind of check in `study/checks.py` is measured, from the tables of its study."""

import functools
import itertools
import math
from collections.abc import Mapping
from statistics import fmean, stdev
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from corral.analysis import agreement, bootstrap, regrets, theorem, traces
from corral.analysis.bootstrap import Estimate, Rivals
from corral.analysis.exponents import fit_exponent, local_slopes, slope_difference
from corral.claims.evidence import Evidence
from corral.core import text
from corral.core.errors import UserError
from corral.core.protocols import Floats
from corral.study import checks, rules

JUMP = 2  # the factor by which regret may rise from ρ = 1, beyond the power of ρ


class Finding(NamedTuple):
    estimate: Estimate
    columns: Mapping[str, Any] = {}  # further ones for checks.csv; a "remark" joins the note


@functools.singledispatch
def measure(check: checks.Check, evidence: Evidence) -> Finding:
    """Measure what the check's rule judges. A UserError says why that cannot be done."""
    raise NotImplementedError(check.kind)


@measure.register
def _exponent(check: checks.Exponent, evidence: Evidence) -> Finding:
    runs = evidence.fitted(check.learner)
    if check.against == checks.BASES:
        runs = evidence.across(check.learner, check.sizes_in(evidence.study))
    elif check.over and check.against in evidence.study.sweep.get(check.learner, {}):
        runs = evidence.swept(check.learner, *check.over)
    elif check.against:
        runs = regrets.along(evidence.rows(check.learner, "regret"), check.against)
        least, most = check.over or (-math.inf, math.inf)
        runs = runs.loc[runs["horizon"].between(least, most)]
    horizons, samples, rivals = regrets.samples(runs)
    raw, fit = (fit_exponent(horizons, samples, k, rivals) for k in (0, check.log_power))
    columns: dict[str, Any] = {"raw": raw.exponent, "raw_low": raw.low, "raw_high": raw.high}
    columns |= regrets.simulator_of(runs)
    if check.against:  # summary.csv has local slopes in T only
        slopes = local_slopes(horizons, [each.mean() for each in samples])[1:]
        listed = ", ".join(f"{each:.2f}" for each in slopes)
        columns["remark"] = f"The local slopes are {listed}."
    return Finding(Estimate(fit.exponent, fit.low, fit.high), columns)


@measure.register
def _level(check: checks.Level, evidence: Evidence) -> Finding:
    if check.against and check.over:
        runs = evidence.at_each_value(check.learner, *check.over)
        runs = runs.rename(columns={"value": check.against})
        places = ["horizon", check.against]
    else:
        runs, places = evidence.fitted(check.learner, "regret"), ["horizon"]
    bases = evidence.learner(check.learner).bases
    sizes = {} if any(base.is_many for base in bases) else {"M": len(bases)}
    runs = runs.assign(level=runs["regret"] / regrets.bound_of(runs.assign(**sizes), check.per))
    cells = runs.groupby([*places, "instance"])
    samples = [rows["level"].to_numpy(float) for _, rows in cells]
    place_of_cell = cells.size().groupby(places).ngroup().to_numpy()

    def worst_at_each_place(means: Floats) -> Floats:
        columns = [means[..., place_of_cell == place] for place in np.unique(place_of_cell)]
        return np.stack([each.max(axis=-1) for each in columns], axis=-1)

    extreme = np.max if check.most is not None else np.min
    level = bootstrap.estimate(lambda means: extreme(worst_at_each_place(means), axis=-1), samples)
    worst = worst_at_each_place(np.array([each.mean() for each in samples]))
    listed = ", ".join(f"{each:.3g}" for each in worst)
    remark = f"By {check.against or 'horizon'}, the levels are {listed}." if len(worst) > 1 else ""
    return Finding(level, {"remark": remark} | regrets.simulator_of(runs))


@measure.register
def _steeper(check: checks.Steeper, evidence: Evidence) -> Finding:
    runs = evidence.fitted(check.learner), evidence.fitted(check.than)
    first, second = map(regrets.samples, runs)
    difference = slope_difference(first[:2], second[:2], first.rivals + second.rivals)
    return Finding(difference, {"raw": difference.value} | regrets.simulator_of(*runs))


@measure.register
def _stability(check: checks.Stability, evidence: Evidence) -> Finding:
    points = evidence.rows(check.learner, "stability")
    fit = points.iloc[0]
    if math.isnan(fit["exponent"]):
        raise UserError(fit["note"])
    ranges = ", ".join(f"{each:g}" for each in points["loss_range"][points["fitted"]])
    remark = f"Fitted at ρ = {ranges}."
    estimate = Estimate(fit["exponent"], fit["exponent_low"], fit["exponent_high"])
    if (jump := _steepest_from_one(points)).value > estimate.value:
        estimate, remark = jump, "The slope is that of its jump from ρ = 1."
    return Finding(estimate, {"raw": estimate.value, "remark": remark})


def _steepest_from_one(points: pd.DataFrame) -> Estimate:
    """Find the steepest rise from ρ = 1. Saturated points count, since they can only lower it."""
    first, *others = points.sort_values("loss_range").to_dict("records")

    def slope(point: text.Record, own: str, at_one: str) -> float:
        if min(point[own], first[at_one]) <= 0:
            return math.copysign(math.inf, point[own] - first[at_one])
        return math.log(point[own] / (JUMP * first[at_one]), point["loss_range"])

    ends = ("mean", "mean"), ("low", "high"), ("high", "low")
    return Estimate(*(max(slope(point, *end) for point in others) for end in ends))


@measure.register
def _bound(check: checks.Bound, evidence: Evidence) -> Finding:
    runs = evidence.rows(check.learner, "regret")
    ratios = runs["lemma_13"] if check.constants == "paper" else theorem.bound_used(runs)
    used = float(ratios.max())
    remark = "The figure is the largest over all runs, with the negative term moved to the left."
    return Finding(Estimate(used, used, used), {"remark": remark})


@measure.register
def _guarantee(check: checks.Guarantee, evidence: Evidence) -> Finding:
    runs = evidence.rows(check.learner, "regret")
    samples: list[Floats] = [
        values.to_numpy(float)
        for _, rows in regrets.at_longest_horizon(runs).groupby("instance")
        for _, values in theorem.guarantee_terms(rows, check.alpha).items()
    ]
    alone = list(evidence.by_instance(check.than, own_comparator=True).values())
    count = len(samples)

    def used(means: Floats) -> Floats:
        left, master, factor = (means[..., k:count:3] for k in range(3))
        base = means[..., count:].max(axis=-1, keepdims=True)
        return np.asarray((left / (master + check.times * factor * base)).max(axis=-1))

    return Finding(bootstrap.estimate(used, samples + alone))


@measure.register
def _growth(check: checks.Growth, evidence: Evidence) -> Finding:
    curve = traces.starvation(evidence.rows(check.learner, "trace"))
    return Finding(bootstrap.mean(traces.late_slopes(curve, check.law == "exponential")))


@measure.register
def _near(check: checks.Near, evidence: Evidence) -> Finding:
    runs = evidence.fitted(check.learner), evidence.fitted(check.than)
    if any(map(regrets.has_own_comparator, runs)):
        raise UserError("the two regrets are against different comparators")
    own, other = map(regrets.worst_cases, runs)
    samples = [each.regrets for each in own + other]
    _require_positive_means(samples)
    largest = bootstrap.estimate(
        lambda means: (means[..., : len(own)] / means[..., len(own) :]).max(axis=-1),
        samples,
        [each.rivals for each in own + other],
    )
    ratios = (a.regrets.mean() / b.regrets.mean() for a, b in zip(own, other, strict=True))
    listed = ", ".join(f"{each:.2f}" for each in ratios)
    return Finding(largest, {"remark": f"By horizon, the ratios are {listed}."})


@measure.register
def _overtakes(check: checks.Overtakes, evidence: Evidence) -> Finding:
    own, other = evidence.by_instance(check.learner), evidence.by_instance(check.than)
    ratio, remark = _lead({name: [(own[name], Rivals()), (other[name], Rivals())] for name in own})
    control_set = check.control and check.control.base_set
    bases = list(evidence.learner(check.learner).bases)
    if control_set and evidence.study.base_sets[control_set] == bases:
        remark += _price_of_the_lead(check, evidence._replace(base_set=control_set))
    return Finding(ratio, {"remark": remark})


def _price_of_the_lead(check: checks.Overtakes, evidence: Evidence) -> str:
    """Say what the lead costs where the control is at its worst."""
    own, other = (
        max(runs.mean() for runs in evidence.by_instance(label).values())
        for label in (check.learner, check.than)
    )
    title = evidence.learner(check.than).title
    words = f" Over “{evidence.base_set}”, its worst regret is"
    return f"{words} {own / other:.3g} times the worst of {title}." if other > 0 else ""


@measure.register
def _lowest(check: checks.Lowest, evidence: Evidence) -> Finding:
    labels = [check.learner, *evidence.others(check.learner, "masters")]
    runs = [
        {each.horizon: (each.regrets, each.rivals) for each in regrets.worst_cases(rows)}
        for rows in map(evidence.rows, labels)
    ]
    shared = [T for T in evidence.study.horizons if all(T in each for each in runs)]
    ratio, remark = _lead({f"T = {text.horizon(T)}": [each[T] for each in runs] for T in shared})
    return Finding(ratio, {"remark": remark})


def _lead(points: Mapping[str, list[tuple[Floats, Rivals]]]) -> tuple[Estimate, str]:
    """Divide the first sample's mean by the least of the others', and say since when it leads."""
    _require_positive_means([runs for samples in points.values() for runs, _ in samples])
    ratios = {
        name: bootstrap.estimate(
            lambda means: means[..., 0] / means[..., 1:].min(axis=-1), *zip(*samples, strict=True)
        )
        for name, samples in points.items()
    }
    last = list(ratios)[-1]
    ahead = list(itertools.takewhile(lambda name: ratios[name].high < 1, reversed(ratios)))
    if not ahead:
        return ratios[last], f"It is not clearly ahead at {last}."
    if len(ahead) == 1:
        return ratios[last], f"It is ahead at {last}."
    remark = f"It is ahead at {ahead[-1]} and at all that follow. The figure is for {last}."
    return ratios[last], remark


def _require_positive_means(samples: list[Floats]) -> None:
    if min(runs.mean() for runs in samples) <= 0:
        raise UserError("a mean regret is not positive, so ratios to it mean nothing")


@measure.register
def _matches(check: checks.Matches, evidence: Evidence) -> Finding:
    runs = regrets.worst_cases(evidence.rows(check.learner))[-1].regrets
    ours, error = runs.mean(), 2 * runs.std(ddof=1) / math.sqrt(len(runs))
    # Their error is as published, unless their own reruns scatter more.
    means = [check.mean, *check.reruns]
    scatter = 2 * stdev(means) if check.reruns else 0
    theirs, their_error = fmean(means), max(check.error, scatter) / math.sqrt(len(means))
    distance = float(2 * (ours - theirs) / math.hypot(error, their_error))
    columns = {"theirs": theirs, "theirs_error": their_error, "ours": ours, "ours_error": error}
    return Finding(Estimate(distance, distance, distance), columns)


@measure.register
def _adapts(check: checks.Adapts, evidence: Evidence) -> Finding:
    bases = evidence.others(check.learner, "bases")
    compared = [check.learner, *evidence.others(check.learner, check.rivals)]
    tunings = [evidence.tunings(label) for label in compared]
    labels = list(dict.fromkeys(bases + [label for group in tunings for label in group]))
    samples = [runs for label in labels for runs in evidence.by_instance(label).values()]
    _require_positive_means(samples)

    def worst_ratios(means: Floats) -> Floats:
        """Return each compared learner's worst ratio to the best base, at its best tuning."""
        table = means.reshape(*means.shape[:-1], len(labels), -1)  # [learner, instance]
        worst = (table / table[..., : len(bases), :].min(axis=-2, keepdims=True)).max(axis=-1)
        best = [worst[..., list(map(labels.index, group))].min(axis=-1) for group in tunings]
        return np.stack(best, axis=-1)

    def statistic(means: Floats) -> Floats:
        worst = worst_ratios(means)
        return np.asarray(worst[..., 0] / worst[..., 1:].min(axis=-1))

    own, *others = worst_ratios(np.array([runs.mean() for runs in samples]))
    listed = ", ".join(f"{each:.1f}" for each in others)
    rivals = "bases" if check.rivals == "bases" else "other masters"
    remark = f"Its worst ratio is {own:.1f}; the {rivals}' are {listed}."
    return Finding(bootstrap.estimate(statistic, samples), {"remark": remark})


@measure.register
def _agrees(check: checks.Agrees, evidence: Evidence) -> Finding:
    both = _under_both_simulators(check, evidence)
    own, other = (dict(list(runs.groupby(agreement.PLACE))) for runs in both)
    region = check.rule.region

    def weakness(ratio: Estimate) -> tuple[int, float]:
        verdict = region.verdict(ratio.low, ratio.high)
        return rules.WORST_FIRST.index(verdict), region.margin(ratio.low, ratio.high)

    ratios = [agreement.ratio(runs, other[place]) for place, runs in own.items()]
    return Finding(min(ratios, key=weakness), regrets.simulator_of(*both))


@measure.register
def _same_slope(check: checks.SameSlope, evidence: Evidence) -> Finding:
    own, other = _under_both_simulators(check, evidence)
    difference = slope_difference(regrets.samples(own)[:2], regrets.samples(other)[:2])
    return Finding(difference, regrets.simulator_of(own, other))


def _under_both_simulators(
    check: checks.CrossChecked, evidence: Evidence
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return the runs under the simulator that is judged, and under the other."""
    judged = check.of or evidence.study.simulator_for(evidence.learner(check.learner))
    return evidence.under(check.learner, judged), evidence.under(check.learner, check.simulator)
