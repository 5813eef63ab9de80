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
    """Each learner's regret at the longest horizon, its raw slope, and the verdicts."""
    summary = tables["summary"]
    longest = summary["horizon"].max()
    rows = [["base set", "learner", f"regret at T = {longest:,}"]]
    for row in summary[summary["horizon"] == longest].to_dict("records"):
        rows.append(
            [row["base_set"], row["learner"], interval(row["mean"], row["low"], row["high"])]
        )
    if "fits" in tables:
        rows[0].append("raw slope")
        for line, fit in zip(rows[1:], tables["fits"].to_dict("records"), strict=True):
            line.append(fit["note"] or interval(fit["exponent"], fit["low"], fit["high"]))
    if "claims" not in tables:
        return columns(rows)
    claims = [["claim", "predicted", "measured", "verdict"]] + [
        [
            row["claim"],
            row["rule"],
            interval(row["measured"], row["low"], row["high"]),
            verdict(row),
        ]
        for row in tables["claims"].to_dict("records")
    ]
    return f"{columns(rows)}\n\n{columns(claims)}"
