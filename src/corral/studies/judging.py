"""From a study's claims and its runs to verdicts."""

import functools
import math
from typing import NamedTuple

import pandas as pd

from corral.analysis import tables, verdicts
from corral.analysis.bootstrap import Estimate
from corral.analysis.exponents import fit_exponent, slope_difference
from corral.errors import UserError
from corral.studies.claims import Check, Exponent, Steeper
from corral.studies.simulation import Row
from corral.studies.study import FACTORS, Study

CLAIM_COLUMNS = [
    *("claim", "statement", "kind", "predicted", "log_power", "measured", "low", "high", "raw"),
    *("verdict", "half", "half_verdict", "twice", "twice_verdict", "constant_dependent"),
    *("subject", "checks", "note", "study", "seed"),
]
UNKNOWN = Estimate(math.nan, math.nan, math.nan)


class Evidence(NamedTuple):
    """The runs that a check reads, with each varied constant multiplied by `factor`."""

    study: Study
    regret: pd.DataFrame
    base_set: str | None
    factor: float = 1

    def runs(self, label: str) -> pd.DataFrame:
        learner = self.study.learner(self.base_set, label)
        if self.factor != 1 and label in self.study.vary:
            learner = learner.scaled(self.study.vary[label], self.factor)
        regret = self.regret
        return regret[
            (regret["base_set"] == learner.base_set) & (regret["learner"] == learner.label)
        ]

    def title(self, label: str) -> str:
        return self.study.learner(self.base_set, label).title


class Finding(NamedTuple):
    estimate: Estimate
    region: verdicts.Region
    columns: Row


@functools.singledispatch
def examine(check: Check, evidence: Evidence) -> Finding:
    raise NotImplementedError(check.kind)


@examine.register
def _(check: Exponent, evidence: Evidence) -> Finding:
    samples = tables.samples(evidence.runs(check.learner))
    raw, fit = fit_exponent(*samples), fit_exponent(*samples, check.log_power)
    return Finding(
        Estimate(fit.exponent, fit.low, fit.high),
        verdicts.exponent_region(check.kind, check.predicted),
        {"raw": raw.exponent, "raw_low": raw.low, "raw_high": raw.high},
    )


@examine.register
def _(check: Steeper, evidence: Evidence) -> Finding:
    first, second = (tables.samples(evidence.runs(name)) for name in (check.learner, check.than))
    difference = slope_difference(first, second)
    return Finding(difference, verdicts.above(0), {"predicted": 0.0, "raw": difference.value})


def _judge(check: Check, evidence: Evidence) -> Row:
    try:
        (value, low, high), region, columns = examine(check, evidence)
    except UserError as error:  # such as a mean with no logarithm
        (value, low, high), region, columns = UNKNOWN, verdicts.Region(), {"problem": str(error)}
    verdict, margin = region.verdict(low, high), region.margin(low, high)
    return (
        columns
        | {"measured": value, "low": low, "high": high}
        | {
            "verdict": verdict,
            "margin": margin,
        }
    )


def check_table(name: str, study: Study, regret: pd.DataFrame) -> pd.DataFrame:
    """A row per check, with its result at half and at twice the constants in `vary`."""
    rows = []
    for claim_name, claim in study.claims.items():
        for check in claim.checks:
            evidence = Evidence(study, regret, check.base_set)
            labels = list(check.learners().values())
            learner = study.learner(check.base_set, labels[0])
            row = {
                "claim": claim_name,
                "statement": claim.statement,
                "kind": check.kind,
                "subject": " against ".join(map(evidence.title, labels)),
                "base_set": learner.base_set,
                "learner": learner.label,
                "learner_kind": learner.kind,
                "predicted": getattr(check, "predicted", math.nan),
                "log_power": getattr(check, "log_power", 0.0),
            } | _judge(check, evidence)
            for word, factor in FACTORS.items() if study.vary.keys() & labels else ():
                varied = _judge(check, evidence._replace(factor=factor))
                row[word] = varied["measured"]
                row |= {f"{word}_{key}": varied[key] for key in ("low", "high", "verdict")}
            note = " ".join(filter(None, [claim.note, str(row.pop("problem", ""))]))
            rows.append(row | {"note": note, "study": name, "seed": study.seed})
    table = pd.DataFrame(rows)
    wanted = [column for column in CLAIM_COLUMNS if column not in {"constant_dependent", "checks"}]
    return table.reindex(columns=list(dict.fromkeys([*wanted, "margin", *table.columns])))


def claim_table(checks: pd.DataFrame) -> pd.DataFrame:
    """A row per claim, with the numbers of its weakest check."""
    rank = {verdict: place for place, verdict in enumerate(verdicts.WORST_FIRST)}
    rows = []
    for _, parts in checks.groupby("claim", sort=False):
        ordered = parts.assign(rank=parts["verdict"].map(rank)).sort_values(["rank", "margin"])
        row = ordered.iloc[0].to_dict()
        varied = [f"{word}_verdict" for word in FACTORS]
        if parts[varied].notna().any(axis=None):
            for column in varied:
                found = parts[column].combine_first(parts["verdict"])
                row[column] = min(found, key=rank.__getitem__)
            row["constant_dependent"] = any(row[column] != row["verdict"] for column in varied)
        for column, separator in ("note", " "), ("study", " "), ("seed", " "):
            row[column] = separator.join(dict.fromkeys(parts[column].dropna().astype(str))).strip()
        rows.append(row | {"checks": len(parts)})
    return pd.DataFrame(rows, columns=CLAIM_COLUMNS)
