"""From a study's claims and its runs to verdicts."""

import math
from collections.abc import Mapping

import pandas as pd

from corral.analysis import verdicts
from corral.analysis.bootstrap import Estimate
from corral.errors import UserError
from corral.studies.claims import Check
from corral.studies.examinations import Evidence, examine, rule_of
from corral.studies.simulation import Row
from corral.studies.study import FACTORS, Study

CLAIM_COLUMNS = [
    *("claim", "statement", "kind", "predicted", "log_power", "measured", "low", "high", "raw"),
    *("verdict", "half", "half_verdict", "twice", "twice_verdict", "constant_dependent"),
    *("rule", "subject", "checks", "note", "study", "seed"),
]
CHECK_COLUMNS = [
    *(column for column in CLAIM_COLUMNS if column not in {"constant_dependent", "checks"}),
    *("base_set", "learner", "learner_kind", "margin"),
    *("theirs", "theirs_error", "ours", "ours_error"),
    *(f"{word}_{end}" for word in ("raw", *FACTORS) for end in ("low", "high")),
]
UNKNOWN = Estimate(math.nan, math.nan, math.nan)


def _judge(check: Check, evidence: Evidence) -> Row:
    try:
        (value, low, high), columns = examine(check, evidence)
    except UserError as error:  # such as a mean with no logarithm
        (value, low, high), columns = UNKNOWN, {"remark": f"Not measured: {error}."}
    region = rule_of(check).region
    outcome = {"verdict": region.verdict(low, high), "margin": region.margin(low, high)}
    return {"measured": value, "low": low, "high": high} | outcome | columns


def check_table(name: str, study: Study, tables: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    """A row per check, with its result at half and at twice the constants in `vary`."""
    rows = []
    for claim_name, claim in study.claims.items():
        for check in claim.checks:
            evidence, rule = Evidence(study, tables, check.base_set), rule_of(check)
            learners = [evidence.learner(label) for label in check.learners().values()]
            row = _judge(check, evidence) | {
                "claim": claim_name,
                "statement": claim.statement,
                "kind": check.kind,
                "rule": rule.words,
                "predicted": rule.predicted,
                "log_power": getattr(check, "log_power", 0.0),
                "subject": " against ".join(learner.title for learner in learners),
                "base_set": learners[0].base_set,
                "learner": learners[0].label,
                "learner_kind": learners[0].kind,
            }
            if any(learner.label in study.vary for learner in learners):
                for word, factor in FACTORS.items():
                    varied = _judge(check, evidence._replace(factor=factor))
                    row[word] = varied["measured"]
                    row |= {f"{word}_{key}": varied[key] for key in ("low", "high", "verdict")}
            note = f"{claim.note} {row.pop('remark', '')}".strip()
            rows.append(row | {"note": note, "study": name, "seed": study.seed})
    return pd.DataFrame(rows, columns=CHECK_COLUMNS)


def claim_table(checks: pd.DataFrame) -> pd.DataFrame:
    """A row per claim, with the numbers of its weakest check."""
    rank = {verdict: place for place, verdict in enumerate(verdicts.WORST_FIRST)}
    rows = []
    for _, parts in checks.groupby("claim", sort=False):
        ordered = parts.assign(rank=parts["verdict"].map(rank)).sort_values(["rank", "margin"])
        row = ordered.iloc[0].to_dict()
        if parts["half_verdict"].notna().any():
            for word in FACTORS:
                found = parts[f"{word}_verdict"].combine_first(parts["verdict"])
                weakest = int(found.map(rank).argmin())
                row[word] = parts[word].combine_first(parts["measured"]).iloc[weakest]
                row[f"{word}_verdict"] = found.iloc[weakest]
            varied = {row[f"{word}_verdict"] for word in FACTORS}
            row["constant_dependent"] = varied != {row["verdict"]}
        for column, separator in ("note", " "), ("study", " "), ("seed", " "):
            row[column] = separator.join(dict.fromkeys(parts[column].dropna().astype(str))).strip()
        rows.append(row | {"checks": len(parts)})
    return pd.DataFrame(rows, columns=CLAIM_COLUMNS)
