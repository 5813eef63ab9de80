"""Results as text, for the terminal and for Markdown."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

import pandas as pd

Record = Mapping[Any, Any]


def interval(value: float, low: float, high: float) -> str:
    if math.isnan(value):
        return "none"
    style = ",.0f" if abs(value) >= 100 else ".3f"
    return f"{value:{style}}" + (
        "" if math.isnan(low) or low == high else f" [{low:{style}}, {high:{style}}]"
    )


def fraction(value: float) -> str:
    nearest = Fraction(value).limit_denominator(24)
    return str(nearest) if math.isclose(nearest, value, abs_tol=1e-9) else f"{value:g}"


def verdict(claim: Record) -> str:
    dependent = claim.get("constant_dependent") is True
    return str(claim["verdict"]) + (" (constant-dependent)" if dependent else "")


def columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def study_outcome(tables: Mapping[str, pd.DataFrame]) -> str:
    """Each learner's regret at the longest horizon and its raw slope, any α, and the verdicts."""
    summary = tables["summary"]
    longest = summary["horizon"].max()
    slopes = {
        (fit["base_set"], fit["learner"]): fit["note"]
        or interval(fit["exponent"], fit["low"], fit["high"])
        for fit in tables["fits"].to_dict("records")
    }
    learners = [
        ["base set", "learner", f"regret at T = {longest:,}", "raw slope" if slopes else ""]
    ]
    for row in summary[summary["horizon"] == longest].to_dict("records"):
        names = row["base_set"], row["learner"]
        learners.append(
            [*names, interval(row["mean"], row["low"], row["high"]), slopes.get(names, "")]
        )

    stability = [["base set", "learner", "stability α"]]
    for row in tables["stability"].drop_duplicates(["base_set", "learner"]).to_dict("records"):
        alpha = interval(row["exponent"], row["exponent_low"], row["exponent_high"])
        stability.append(
            [row["base_set"], row["learner"], row["note"] if alpha == "none" else alpha]
        )

    claims = [["claim", "predicted", "measured", "verdict"]]
    for row in tables["claims"].to_dict("records"):
        measured = interval(row["measured"], row["low"], row["high"])
        claims.append([row["claim"], row["rule"], measured, verdict(row)])
    return "\n\n".join(columns(rows) for rows in (learners, stability, claims) if len(rows) > 1)
