"""Results as text, for the terminal and for Markdown."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

import pandas as pd

from corral.analysis.verdicts import NOT_REPRODUCED, REPRODUCED

Record = Mapping[Any, Any]


def interval(value: float, low: float, high: float) -> str:
    if math.isnan(value):
        return "none"
    style = ".3e" if abs(value) >= 1e9 else ",.0f" if abs(value) >= 100 else ".3f"
    return f"{value:{style}}" + (
        "" if math.isnan(low) or low == high else f" [{low:{style}}, {high:{style}}]"
    )


def fraction(value: float) -> str:
    nearest = Fraction(value).limit_denominator(24)
    return str(nearest) if math.isclose(nearest, value, abs_tol=1e-9) else f"{value:g}"


def power(base: int, value: float) -> str:
    """A power of `base` as one, such as 2²⁰, and any other number written out."""
    exponent = round(math.log(value, base)) if value > 0 else 0
    if not math.isclose(base**exponent, value):
        return f"{value:,.10g}"
    return f"{base}{str(exponent).translate(str.maketrans('-0123456789', '⁻⁰¹²³⁴⁵⁶⁷⁸⁹'))}"


def horizon(rounds: int) -> str:
    return power(2, rounds) if rounds > 2**24 and rounds & (rounds - 1) == 0 else f"{rounds:,}"


def simulator(row: Record) -> str:
    """The simulator that made a row, in words."""
    tolerance = row.get("leap_tolerance", math.nan)
    return str(row.get("simulator", "")) + ("" if pd.isna(tolerance) else f" at {tolerance:g}")


def verdict(claim: Record) -> str:
    dependent = claim.get("constant_dependent") is True
    return str(claim["verdict"]) + (" (constant-dependent)" if dependent else "")


def control(claim: Record) -> str:
    """A claim's control, with what it measured and whether it fails the rule, as it should."""
    if not isinstance(claim.get("control"), str) or not claim["control"]:
        return ""
    outcome = {REPRODUCED: "passes too", NOT_REPRODUCED: "fails"}.get(claim["control_verdict"])
    measured = interval(*(claim[f"control_{key}"] for key in ("measured", "low", "high")))
    return f"{claim['control']}: {measured}, {outcome or 'undecided'}"


def columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def study_outcome(tables: Mapping[str, pd.DataFrame]) -> str:
    """Each learner's regret at the longest horizon and its raw slope, any α, and the verdicts."""
    summary = tables["summary"]
    last = summary.drop_duplicates(["base_set", "learner"], keep="last")
    longest = summary["horizon"].max()
    slopes = {
        (fit["base_set"], fit["learner"]): fit["note"]
        or interval(fit["exponent"], fit["low"], fit["high"])
        for fit in tables["fits"].to_dict("records")
    }
    regret = f"regret at T = {horizon(int(longest))}"
    learners = [["base set", "learner", regret, "simulator", "raw slope" if slopes else ""]]
    for row in last.to_dict("records"):
        names = row["base_set"], row["learner"]
        mean = interval(row["mean"], row["low"], row["high"])
        mean += f" at T = {horizon(row['horizon'])}" if row["horizon"] < longest else ""
        learners.append([*names, mean, simulator(row), slopes.get(names, "")])

    stability = [["base set", "learner", "stability α"]]
    for row in tables["stability"].drop_duplicates(["base_set", "learner"]).to_dict("records"):
        alpha = interval(row["exponent"], row["exponent_low"], row["exponent_high"])
        stability.append(
            [row["base_set"], row["learner"], row["note"] if alpha == "none" else alpha]
        )

    rows = tables["claims"].to_dict("records")
    claims = [["claim", "predicted", "measured", "verdict", "simulator"]]
    claims[0].append("control" if any(map(control, rows)) else "")
    for row in rows:
        measured = interval(row["measured"], row["low"], row["high"])
        claims.append(
            [row["claim"], row["rule"], measured, verdict(row), simulator(row), control(row)]
        )
    return "\n\n".join(columns(each) for each in (learners, stability, claims) if len(each) > 1)
