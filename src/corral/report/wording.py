"""Verdicts and a study's outcome, in words."""

from collections.abc import Mapping

import pandas as pd

from corral.analysis.bakeoff import DEFAULT
from corral.analysis.regrets import has_own_comparator
from corral.claims.judging import verdict_in_words
from corral.core import text
from corral.core.text import Record
from corral.study.rules import NOT_REPRODUCED, REPRODUCED

PAIRS_SHOWN = 12
OWN_COMPARATOR = "Against the best of its own arms, so it cannot be compared with the others."


def control(claim: Record) -> str:
    """Describe a claim's control: what it measured, and whether it fails the rule as it should."""
    if not isinstance(claim.get("control"), str) or not claim["control"]:
        return ""
    outcome = {REPRODUCED: "passes too", NOT_REPRODUCED: "fails"}.get(claim["control_verdict"])
    measured = text.interval(*(claim[f"control_{key}"] for key in ("measured", "low", "high")))
    if claim.get("log_power") and pd.notna(claim.get("control_raw")):
        measured = f"{claim['control_raw']:.3f} raw, or {measured} with that log power"
    return f"{claim['control']}: {measured}, {outcome or 'undecided'}"


def standings(table: pd.DataFrame, wins: pd.DataFrame) -> list[list[str]]:
    """Return a header, and a line for each entrant of a bake-off over whole passes, best first."""
    longest = table["listed_horizon"] == table["listed_horizon"].max()
    rows = table[longest & table["base_set"].isin(wins["base_set"])]
    against = wins[wins["than"] == DEFAULT].set_index("entrant")
    record = against["wins"].astype(str) + " won, " + against["losses"].astype(str) + " lost"
    header = ["entrant", "excess mistakes per 100 rows [95%]", f"sets against {DEFAULT}"]
    return [[*header, "best on all the sets"]] + [
        [
            row["title"],
            "{:.1f} [{:.1f}, {:.1f}]".format(*(100 * row[k] for k in ("excess", "low", "high"))),
            record.get(row["entrant"], ""),
            row["best_on_all"].removeprefix(row["entrant"]).removeprefix("alone:").strip(),
        ]
        for row in rows.sort_values("excess", kind="stable").to_dict("records")
    ]


def study_outcome(tables: Mapping[str, pd.DataFrame]) -> str:
    """Summarise a study in text: regrets and slopes, paired differences, any α, and verdicts."""
    if len(tables.get("standings", ())):
        return text.columns(standings(tables["standings"], tables["wins"]))
    last = tables["summary"].drop_duplicates(["base_set", "learner"], keep="last")
    longest = tables["summary"]["horizon"].max()
    sections = [
        _learner_lines(tables, last, longest),
        _pair_lines(tables["comparisons"], longest),
        _stability_lines(tables["stability"]),
        _claim_lines(tables["claims"]),
    ]
    parts = [text.columns(lines) for lines in sections if len(lines) > 1]  # more than a header
    if has_own_comparator(last):
        parts[0] += f"\n† {OWN_COMPARATOR}"
    return "\n\n".join(parts)


def left_out(table: pd.DataFrame) -> str:
    """Say why some learners have no results, or nothing if all have."""
    if not len(table):
        return ""
    notes = "".join(f"{note}. " for note in table["note"])
    return f"{notes}The other learners' results stand, but no claim is judged"


def _learner_lines(
    tables: Mapping[str, pd.DataFrame], last: pd.DataFrame, longest: int
) -> list[list[str]]:
    slopes = {
        (fit["base_set"], fit["learner"]): fit["note"]
        or text.interval(fit["exponent"], fit["low"], fit["high"])
        for fit in tables["fits"].to_dict("records")
    }
    regret = f"regret at T = {text.horizon(int(longest))}"
    lines = [["base set", "learner", regret, "simulator", "raw slope" if slopes else ""]]
    picked = len(tables["picking"]) or tables["regret"]["instance"].nunique() > 1
    lines[0].append("on its worst instance" if picked else "")
    for row in last.to_dict("records"):
        names = row["base_set"], row["learner"]
        mean = text.interval(row["mean"], row["low"], row["high"])
        if row["horizon"] < longest:
            mean += f" at T = {text.horizon(row['horizon'])}"
        if row.get("comparator_gap", 0) > 0:
            mean += " †"
        instance = row["instance"] if picked else ""
        lines.append([*names, mean, text.simulator(row), slopes.get(names, ""), instance])
    return lines


def _pair_lines(comparisons: pd.DataFrame, longest: int) -> list[list[str]]:
    lines = [["base set", "learner", "minus", "on", "paired difference", "p, corrected"]]
    pairs = comparisons[comparisons["horizon"] == longest]
    for row in pairs.head(PAIRS_SHOWN).to_dict("records"):
        difference = text.interval(row["difference"], row["low"], row["high"])
        names = row["base_set"], row["learner"]
        lines.append([*names, row["than"], row["instance"], difference, f"{row['p_holm']:.2g}"])
    if len(pairs) > PAIRS_SHOWN:
        lines.append(["…"])
    return lines


def _stability_lines(stability: pd.DataFrame) -> list[list[str]]:
    lines = [["base set", "learner", "stability α"]]
    for row in stability.drop_duplicates(["base_set", "learner"]).to_dict("records"):
        alpha = text.interval(row["exponent"], row["exponent_low"], row["exponent_high"])
        lines.append([row["base_set"], row["learner"], row["note"] if alpha == "none" else alpha])
    return lines


def _claim_lines(claims: pd.DataFrame) -> list[list[str]]:
    rows = claims.to_dict("records")
    lines = [["claim", "predicted", "measured", "verdict", "simulator"]]
    lines[0].append("control" if any(map(control, rows)) else "")
    for row in rows:
        measured = text.interval(row["measured"], row["low"], row["high"])
        verdict, simulator = verdict_in_words(row), text.simulator(row)
        lines.append([row["claim"], row["rule"], measured, verdict, simulator, control(row)])
    return lines
