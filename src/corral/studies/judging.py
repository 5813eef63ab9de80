"""From a study's claims and its runs to verdicts."""

import math
from collections.abc import Mapping

import pandas as pd

from corral.analysis import verdicts
from corral.analysis.bootstrap import Estimate
from corral.analysis.tables import SIMULATOR, simulator_of
from corral.errors import UserError
from corral.studies.claims import Check, Crossed, Exponent
from corral.studies.examinations import Evidence, examine, rule_of
from corral.studies.simulation import Row
from corral.studies.study import FACTORS, Study

# Last in both tables, so that no other column's place depends on them.
ADDED = ["quarter", "quarter_verdict", "four_times", "four_times_verdict", *SIMULATOR]
CLAIM_COLUMNS = [
    *("claim", "statement", "kind", "predicted", "log_power", "measured", "low", "high", "raw"),
    *("verdict", "half", "half_verdict", "twice", "twice_verdict", "constant_dependent"),
    *("rule", "subject", "checks", "note", "study", "seed"),
    *ADDED,
]
CHECK_COLUMNS = [
    *(column for column in CLAIM_COLUMNS if column not in {"constant_dependent", "checks", *ADDED}),
    *("base_set", "learner", "learner_kind", "margin"),
    *("theirs", "theirs_error", "ours", "ours_error"),
    *(f"{word}_{end}" for word in ("raw", *FACTORS) for end in ("low", "high")),
    *(*ADDED, "tolerance", "against", "over_least", "over_most"),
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


def _exponent_columns(check: Check) -> Row:
    """What figures need in order to draw the rule."""
    if not isinstance(check, Exponent):
        return {}
    least, most = check.over or (math.nan, math.nan)
    return {"tolerance": check.tolerance, "against": check.against} | {
        "over_least": least,
        "over_most": most,
    }


def check_table(name: str, study: Study, tables: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    """A row per check, with its result at each multiple of the constants in `vary`."""
    rows = []
    for claim_name, claim in study.claims.items():
        for check in claim.checks:
            evidence, rule = Evidence(study, tables, check.base_set), rule_of(check)
            learners = [evidence.learner(label) for label in check.learners().values()]
            played = pd.concat(map(evidence.rows, check.learners().values()))
            row = simulator_of(played) | _judge(check, evidence) | _exponent_columns(check)
            row |= {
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
            if any(each.label in study.vary for each in learners) and not isinstance(
                check, Crossed
            ):
                for word, factor in study.factors.items():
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
        if words := [word for word in FACTORS if parts[f"{word}_verdict"].notna().any()]:
            for word in words:
                found = parts[f"{word}_verdict"].combine_first(parts["verdict"])
                weakest = int(found.map(rank).argmin())
                row[word] = parts[word].combine_first(parts["measured"]).iloc[weakest]
                row[f"{word}_verdict"] = found.iloc[weakest]
            varied = {row[f"{word}_verdict"] for word in words}
            row["constant_dependent"] = varied != {row["verdict"]}
        for column, separator in ("note", " "), ("study", " "), ("seed", " "):
            row[column] = separator.join(dict.fromkeys(parts[column].dropna().astype(str))).strip()
        rows.append(row | {"checks": len(parts)} | simulator_of(parts))
    return pd.DataFrame(rows, columns=CLAIM_COLUMNS)
