"""From a study's claims and its runs to verdicts."""

import math
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

import pandas as pd

from corral.analysis import TABLES
from corral.analysis.bootstrap import Estimate
from corral.analysis.regrets import SIMULATOR, simulator_of
from corral.analysis.study_runs import StudyRuns, Tables
from corral.analysis.study_tables import measured_tables
from corral.claims.evidence import Evidence
from corral.claims.measures import measure
from corral.core import text
from corral.core.errors import UserError
from corral.core.protocols import Row
from corral.data.tables import read_table, with_empty_text
from corral.study import rules
from corral.study.checks import Check, CrossChecked, Exponent
from corral.study.design import FACTORS
from corral.study.schema import Study

# Last in both tables, so that no other column's place depends on them.
ADDED = ["quarter", "quarter_verdict", "four_times", "four_times_verdict", *SIMULATOR]
CONTROL = ["control", "control_measured", "control_low", "control_high", "control_verdict"]
ORIGIN = ["source", "slide"]
CLAIM_COLUMNS = [
    *("claim", "statement", "kind", "predicted", "log_power", "measured", "low", "high", "raw"),
    *("verdict", "half", "half_verdict", "twice", "twice_verdict", "constant_dependent"),
    *("rule", "subject", "checks", "note", "study", "seed"),
    *(*ADDED, *CONTROL, *ORIGIN, "control_raw", "other_seeds", "paper", "least", "most"),
]
CHECK_COLUMNS = [
    *(
        column
        for column in CLAIM_COLUMNS[: CLAIM_COLUMNS.index(ADDED[0])]
        if column not in {"constant_dependent", "checks"}
    ),
    *("base_set", "learner", "learner_kind", "margin"),
    *("theirs", "theirs_error", "ours", "ours_error"),
    *(f"{word}_{end}" for word in ("raw", *FACTORS) for end in ("low", "high")),
    *(*ADDED, "tolerance", "against", "over_least", "over_most"),
    *(*CONTROL, *ORIGIN, "control_base_set", "control_learner", "least", "most", "alpha"),
    *("control_raw", "control_raw_low", "control_raw_high", "paper", "remark", "per", "times"),
]
RANK = {verdict: place for place, verdict in enumerate(rules.WORST_FIRST)}
UNKNOWN = Estimate(math.nan, math.nan, math.nan)


def all_tables(name: str, study: Study, rows: list[Row]) -> Tables:
    """Turn a study's runs into all its tables, of which the last hold its verdicts."""
    runs = StudyRuns(study, rows)
    tables = measured_tables(runs)
    tables["checks"] = check_table(name, runs.study, tables | {"worst": runs.worst})
    tables["claims"] = claim_table(tables["checks"])
    return {each: with_empty_text(tables[each]).reset_index(drop=True) for each in TABLES}


def check_table(name: str, study: Study, tables: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    """Judge each check, with its control and at each constant in `vary`, in a row of its own."""
    rows = []
    for claim_name, claim in study.claims.items():
        for check in claim.checks:
            row = _check_row(check, study, tables)
            rows.append(row | {"claim": claim_name, "study": name, "seed": study.seed})
    return worded(pd.DataFrame(rows, columns=CHECK_COLUMNS), study)


def worded(checks: pd.DataFrame, study: Study) -> pd.DataFrame:
    """Give each check the present words of its claim. A note ends with the check's own remark."""
    claims = [study.claims[name] for name in checks["claim"]]
    words = {
        key: [getattr(each, key) for each in claims] for key in ("statement", "paper", *ORIGIN)
    }
    remarks = checks["remark"].astype(object).fillna("")
    notes = [f"{each.note} {remark}".strip() for each, remark in zip(claims, remarks, strict=True)]
    return checks.assign(**words, note=notes)


def judged(check_files: Iterable[Path]) -> pd.DataFrame:
    """Read the checks of several studies, and return a row for each claim."""
    checks = [table for file in check_files if len(table := read_table(file))]
    if not checks:
        return pd.DataFrame(columns=CLAIM_COLUMNS)
    return with_empty_text(claim_table(pd.concat(checks, ignore_index=True)))


def claim_table(checks: pd.DataFrame) -> pd.DataFrame:
    """Return a row for each claim, with the numbers of its weakest check."""
    rows = []
    for _, parts in checks.groupby("claim", sort=False):
        row = weakest_first(parts).iloc[0].to_dict()
        if words := [word for word in FACTORS if parts[f"{word}_verdict"].notna().any()]:
            for word in words:
                found = parts[f"{word}_verdict"].combine_first(parts["verdict"])
                weakest = int(found.map(RANK).argmin())
                row[word] = parts[word].combine_first(parts["measured"]).iloc[weakest]
                row[f"{word}_verdict"] = found.iloc[weakest]
            changes = {row[f"{word}_verdict"] for word in words} != {row["verdict"]}
            differs = any(map(_depends_on_its_constant, parts.to_dict("records")))
            row["constant_dependent"] = changes and differs
        for column in parts.columns.intersection(["note", "study", "seed", "paper", *ORIGIN]):
            if parts[column].nunique(dropna=False) > 1:
                row[column] = _unique_sentences(parts[column].dropna().astype(str))
        rows.append(row | {"checks": len(parts)} | simulator_of(parts))
    return pd.DataFrame(rows, columns=CLAIM_COLUMNS)


def _depends_on_its_constant(check: text.Record) -> bool:
    """Say whether a check clearly comes out otherwise at another constant.

    Two slopes must be further apart than their tolerance, beyond noise. Any other check must hold
    at one constant and fail at another. A side run that is merely noisy shows neither.
    """
    for word in FACTORS:
        if not isinstance(verdict := check.get(f"{word}_verdict"), str) or not verdict:
            continue
        if check.get("tolerance", math.nan) > 0:
            apart = max(check[f"{word}_low"] - check["high"], check["low"] - check[f"{word}_high"])
            if apart > check["tolerance"]:
                return True
        verdicts = {verdict, check["verdict"]}
        if rules.NOT_REPRODUCED in verdicts and verdicts & {rules.REPRODUCED, rules.CONSISTENT}:
            return True
    return False


def weakest_first(checks: pd.DataFrame) -> pd.DataFrame:
    """Sort one claim's checks, worst verdict first. Among equals, one with a control leads."""
    lacks_control = checks.reindex(columns=["control"])["control"].astype(object).fillna("") == ""
    ranked = checks.assign(rank=checks["verdict"].map(RANK), lacks_control=lacks_control)
    return ranked.sort_values(["rank", "lacks_control", "margin"], kind="stable")


def verdict_in_words(claim: text.Record) -> str:
    dependent = claim.get("constant_dependent") is True
    return str(claim["verdict"]) + (" (constant-dependent)" if dependent else "")


def _check_row(check: Check, study: Study, tables: Mapping[str, pd.DataFrame]) -> Row:
    evidence, rule = Evidence(study, tables, check.base_set_in(study)), check.rule
    learners = [evidence.learner(label) for label in check.learners().values()]
    played = map(evidence.rows, check.learners().values())
    row = simulator_of(*played) | _judge(check, evidence) | {"log_power": 0.0} | check.columns()
    row |= _control_columns(check, study, tables) | rule.region._asdict()
    row |= {
        "kind": check.kind,
        "rule": rule.words,
        "predicted": rule.predicted,
        "subject": _subject(check, evidence),
        "base_set": learners[0].base_set,
        "learner": learners[0].label,
        "learner_kind": learners[0].kind,
    }
    if any(map(study.is_varied, learners)) and not isinstance(check, CrossChecked):
        for word, factor in study.factors.items():
            varied = _judge(check, evidence._replace(factor=factor))
            row[word] = varied["measured"]
            row |= {f"{word}_{key}": varied[key] for key in ("low", "high", "verdict")}
    if row["verdict"] == rules.REPRODUCED and (doubt := _doubt(check, study, row)):
        row["remark"] = f"{row.get('remark', '')} {doubt}".strip()
        for column in "verdict", *(f"{word}_verdict" for word in FACTORS):
            if row.get(column) == rules.REPRODUCED:
                row[column] = rules.CONSISTENT
    return row


def _judge(check: Check, evidence: Evidence) -> Row:
    try:
        (value, low, high), columns = measure(check, evidence)
    except UserError as error:  # such as a mean with no logarithm
        (value, low, high), columns = UNKNOWN, {"remark": f"Not measured: {error}."}
    region = check.rule.region
    outcome = {"verdict": region.verdict(low, high), "margin": region.margin(low, high)}
    return {"measured": value, "low": low, "high": high} | outcome | dict(columns)


def _control_columns(check: Check, study: Study, tables: Mapping[str, pd.DataFrame]) -> Row:
    if not check.control:
        return {}
    control, changes = check.controlled(), check.control
    evidence = Evidence(study, tables, control.base_set_in(study))
    name, learner = _subject(control, evidence), evidence.learner(control.learner)
    if changes.base_set:
        name += f" ({changes.base_set})"
    if changes.alpha is not None:
        name += f", with α = {text.fraction(changes.alpha)}"
    if other := changes.of:
        name += f", leaping at {other.leaps_at:g}" if other.kind == "leap" else f", {other.kind}"
    judged = _judge(control, evidence)
    keys = "measured", "low", "high", "verdict", "raw", "raw_low", "raw_high"
    return {f"control_{key}": judged.get(key, math.nan) for key in keys} | {
        "control": name,
        "control_base_set": learner.base_set,
        "control_learner": learner.label,
    }


def _subject(check: Check, evidence: Evidence) -> str:
    return " against ".join(evidence.learner(label).title for label in check.learners().values())


def _doubt(check: Check, study: Study, row: Row) -> str:
    """Say why a rule that holds might also have held if the claim were false."""
    if check.control and row["control_verdict"] != rules.NOT_REPRODUCED:
        return "Its control does not clearly fail."
    if study.distinct_rates and isinstance(check, Exponent):
        for rate in rules.neighbours(check.kind, check.predicted):
            region = rules.exponent_region("rate", rate, check.tolerance)
            for prefix, way in ("", "with"), ("raw_", "without"):
                low, high = row[f"{prefix}low"], row[f"{prefix}high"]
                if region.verdict(low, high) != rules.NOT_REPRODUCED:
                    return f"It does not exclude {text.fraction(rate)}, {way} its log power."
    return ""


def _unique_sentences(texts: Iterable[str]) -> str:
    """Join texts with each sentence once. A claim's checks share its note, and some remarks."""
    sentences = (sentence for text in texts for sentence in re.split(r"(?<=\.) ", text))
    return " ".join(dict.fromkeys(sentences)).strip()
