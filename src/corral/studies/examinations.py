"""What each kind of check measures, and the region in which it holds."""

import functools
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd

from corral import text
from corral.analysis import bootstrap, growth, tables, verdicts
from corral.analysis.bootstrap import Estimate
from corral.analysis.exponents import fit_exponent, local_slopes, slope_difference
from corral.claims import agreement
from corral.errors import UserError
from corral.protocol import Floats
from corral.studies import claims
from corral.studies.learners import LearnerSpec
from corral.studies.simulation import Row
from corral.studies.study import Study


class Evidence(NamedTuple):
    """The tables that a check reads, with each varied constant multiplied by `factor`."""

    study: Study
    tables: Mapping[str, pd.DataFrame]
    base_set: str | None
    factor: float = 1

    def learner(self, label: str) -> LearnerSpec:
        learner = self.study.learner(self.base_set, label)
        varied = self.factor != 1 and label in self.study.vary
        return learner.scaled(self.study.vary[label], self.factor) if varied else learner

    def rows(self, label: str, table: str = "worst") -> pd.DataFrame:
        learner, rows = self.learner(label), self.tables[table]
        return rows[(rows["base_set"] == learner.base_set) & (rows["learner"] == learner.label)]

    def fitted(self, label: str) -> pd.DataFrame:
        rows = self.rows(label)
        return rows.loc[rows["horizon"].isin(self.study.fitted_horizons(self.learner(label)))]

    def swept(self, label: str, least: float, most: float) -> pd.DataFrame:
        """The runs of a sweep at the longest horizon T, with value · T in place of the horizon."""
        rows = [
            self.rows(each.label).assign(value=each.swept)
            for each in self.study.learners
            if (each.base_set, each.variant_of) == (self.learner(label).base_set, label)
            and each.swept is not None
            and least <= each.swept <= most
        ]
        runs = pd.concat(rows)
        longest: pd.DataFrame = runs[runs["horizon"] == runs["horizon"].max()]
        return longest.assign(horizon=longest["value"] * longest["horizon"])

    def crossed(self, check: claims.Crossed) -> tuple[pd.DataFrame, pd.DataFrame]:
        """The runs of the cross-check under the study's simulator, and under the check's."""
        horizons = list(self.rows(check.learner, "cross_check").groupby("horizon"))
        own, other = (
            pd.concat(agreement.under(runs, each.tolerance_at(int(str(T)))) for T, runs in horizons)
            for each in (self.study.simulator, check.simulator)
        )
        return own, other

    def by_instance(self, label: str) -> dict[str, Floats]:
        """The regrets at the longest horizon on each instance, in the family's order."""
        runs = self.rows(label, "regret")
        longest = runs[runs["horizon"] == runs["horizon"].max()].groupby("instance", sort=False)
        return {str(name): rows["regret"].to_numpy(float) for name, rows in longest}


class Finding(NamedTuple):
    estimate: Estimate
    columns: Row  # further ones for checks.csv; a "remark" joins the claim's note


class Rule(NamedTuple):
    words: str
    predicted: float
    region: verdicts.Region


def rule_of(check: claims.Check) -> Rule:
    match check:
        case claims.Exponent(kind=kind, predicted=predicted, log_power=power):
            words = f"{kind.replace('_', ' ')} {text.fraction(predicted)}"
            words += f", log power {text.fraction(power)}" if power else ""
            if check.over:
                least, most = (text.power(2, end) for end in check.over)
                words += f", in {check.against} from {least} to {most}"
            elif check.against:
                words += f", in the number of {check.against}"
            words += (
                f", within {check.tolerance:g}" if check.tolerance != verdicts.TOLERANCE else ""
            )
            return Rule(
                words, predicted, verdicts.exponent_region(kind, predicted, check.tolerance)
            )
        case claims.Agrees(within=within):
            region = verdicts.BeyondNoise(1 - within, 1 + within)
            return Rule(f"ratio of regrets within {within:g} of 1, beyond noise", 1, region)
        case claims.SameSlope(within=within):
            return Rule(f"slopes within {within:g}", 0, verdicts.Region(-within, within))
        case claims.Stability(predicted=alpha, holds=holds):
            stable = verdicts.exponent_region("at_most", alpha)
            words = f"slope in ρ {'at most' if holds else 'above'} {text.fraction(alpha)}"
            return Rule(words, alpha, stable if holds else verdicts.above(stable.most))
        case claims.Steeper():
            return Rule("difference of slopes above 0", 0, verdicts.above(0))
        case claims.Bound():
            return Rule("left side / right side at most 1", 1, verdicts.Region(most=1))
        case claims.Growth(law=law):
            words = f"slope of {'1/p' if law == 'linear' else 'ln(1/p)'} in η·loss is 1"
            return Rule(words, 1, verdicts.exponent_region("rate", 1))
        case claims.Matches():
            return Rule("within 3 combined standard errors", 0, verdicts.Region(-3, 3))
        case claims.Overtakes() | claims.Lowest():
            return Rule("ratio of regrets below 1", 1, verdicts.below(1))
        case claims.Adapts():
            return Rule("ratio of worst ratios below 1", 1, verdicts.below(1))
    raise NotImplementedError(check.kind)


@functools.singledispatch
def examine(check: claims.Check, evidence: Evidence) -> Finding:
    raise NotImplementedError(check.kind)


@examine.register
def _(check: claims.Exponent, evidence: Evidence) -> Finding:
    runs = evidence.fitted(check.learner)
    if check.over:
        runs = evidence.swept(check.learner, *check.over)
    elif check.against:
        runs = tables.along(evidence.rows(check.learner, "regret"), check.against)
    samples = tables.samples(runs)
    raw, fit = fit_exponent(*samples), fit_exponent(*samples, check.log_power)
    columns: Row = {"raw": raw.exponent, "raw_low": raw.low, "raw_high": raw.high}
    columns |= tables.simulator_of(runs)
    if check.against:  # summary.csv has local slopes in T only
        slopes = local_slopes(samples[0], [each.mean() for each in samples[1]])[1:]
        columns["remark"] = f"The local slopes are {', '.join(f'{each:.2f}' for each in slopes)}."
    return Finding(Estimate(fit.exponent, fit.low, fit.high), columns)


@examine.register
def _(check: claims.Steeper, evidence: Evidence) -> Finding:
    first, second = evidence.fitted(check.learner), evidence.fitted(check.than)
    difference = slope_difference(tables.samples(first), tables.samples(second))
    simulator = tables.simulator_of(pd.concat([first, second]))
    return Finding(difference, {"raw": difference.value} | simulator)


@examine.register
def _(check: claims.Agrees, evidence: Evidence) -> Finding:
    own, other = (dict(list(runs.groupby(agreement.CELL))) for runs in evidence.crossed(check))
    ratios = {cell: agreement.ratio(runs, other[cell]) for cell, runs in own.items()}
    region = rule_of(check).region
    weakest = min(
        ratios.values(),
        key=lambda each: (
            verdicts.WORST_FIRST.index(region.verdict(each.low, each.high)),
            region.margin(each.low, each.high),
        ),
    )
    return Finding(weakest, tables.simulator_of(pd.concat(evidence.crossed(check))))


@examine.register
def _(check: claims.SameSlope, evidence: Evidence) -> Finding:
    own, other = evidence.crossed(check)
    difference = slope_difference(tables.samples(own), tables.samples(other))
    return Finding(difference, tables.simulator_of(pd.concat([own, other])))


@examine.register
def _(check: claims.Stability, evidence: Evidence) -> Finding:
    points = evidence.rows(check.learner, "stability")
    if pd.isna((fit := points.iloc[0])["exponent"]):
        raise UserError(fit["note"])
    ranges = ", ".join(f"{each:g}" for each in points["loss_range"][points["fitted"]])
    remark = f"Fitted at ρ = {ranges}."
    estimate = Estimate(fit["exponent"], fit["exponent_low"], fit["exponent_high"])
    return Finding(estimate, {"raw": estimate.value, "remark": remark})


@examine.register
def _(check: claims.Bound, evidence: Evidence) -> Finding:
    runs = evidence.rows(check.learner, "regret")
    # Above 1 exactly where the bound fails, whatever the signs of its sides.
    used = float(((runs["excess"] + runs["credit"]) / (runs["penalty"] + runs["stability"])).max())
    remark = "The figure is the largest over all runs, with the negative term moved to the left."
    return Finding(Estimate(used, used, used), {"remark": remark})


@examine.register
def _(check: claims.Growth, evidence: Evidence) -> Finding:
    curve = growth.starvation(evidence.rows(check.learner, "trace"))
    return Finding(bootstrap.mean(growth.late_slopes(curve, check.law == "exponential")), {})


@examine.register
def _(check: claims.Overtakes, evidence: Evidence) -> Finding:
    own, other = evidence.by_instance(check.learner), evidence.by_instance(check.than)
    return _lead({name: [own[name], other[name]] for name in own})


@examine.register
def _(check: claims.Lowest, evidence: Evidence) -> Finding:
    labels = [check.learner, *(label for label in evidence.study.masters if label != check.learner)]
    runs = [dict(zip(*tables.samples(evidence.rows(label)), strict=True)) for label in labels]
    shared = [T for T in evidence.study.horizons if all(T in each for each in runs)]
    return _lead({f"T = {text.horizon(T)}": [each[T] for each in runs] for T in shared})


def _lead(points: Mapping[str, list[Floats]]) -> Finding:
    """The first sample's mean over the least of the others', and since when it has been below 1."""
    _need_positive_means([runs for samples in points.values() for runs in samples])
    ratios = {
        name: bootstrap.estimate(lambda means: means[..., 0] / means[..., 1:].min(axis=-1), samples)
        for name, samples in points.items()
    }
    last = list(ratios)[-1]
    remark = f"It is not clearly ahead at {last}."
    for name, ratio in reversed(ratios.items()):
        if not ratio.high < 1:
            break
        remark = f"It is ahead from {name} on; the figure is for {last}."
    return Finding(ratios[last], {"remark": remark})


@examine.register
def _(check: claims.Matches, evidence: Evidence) -> Finding:
    runs = tables.samples(evidence.rows(check.learner))[1][-1]
    ours, error = runs.mean(), 2 * runs.std(ddof=1) / np.sqrt(len(runs))
    distance = float(2 * (ours - check.mean) / np.hypot(error, check.error))
    columns = {"theirs": check.mean, "theirs_error": check.error, "ours": ours, "ours_error": error}
    return Finding(Estimate(distance, distance, distance), columns)


@examine.register
def _(check: claims.Adapts, evidence: Evidence) -> Finding:
    base_set = evidence.learner(check.learner).base_set
    bases = [
        each.label
        for each in evidence.study.learners
        if each.base_set == base_set and not each.master and not each.variant_of
    ]
    samples = [
        runs for label in (check.learner, *bases) for runs in evidence.by_instance(label).values()
    ]
    _need_positive_means(samples)

    def worst_ratios(means: Floats) -> Floats:
        table = means.reshape(*means.shape[:-1], 1 + len(bases), -1)  # [learner, instance]
        return np.asarray((table / table[..., 1:, :].min(axis=-2, keepdims=True)).max(axis=-1))

    def statistic(means: Floats) -> Floats:
        worst = worst_ratios(means)
        return np.asarray(worst[..., 0] / worst[..., 1:].min(axis=-1))

    own, *others = worst_ratios(np.array([runs.mean() for runs in samples]))
    listed = ", ".join(f"{each:.1f}" for each in others)
    remark = f"Its worst ratio is {own:.1f}; the bases' are {listed}."
    return Finding(bootstrap.estimate(statistic, samples), {"remark": remark})


def _need_positive_means(samples: list[Floats]) -> None:
    if min(runs.mean() for runs in samples) <= 0:
        raise UserError("a mean regret is not positive, so ratios to it mean nothing")
