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
    """A claim's control, with what it measured and whether it fails the rule, as it should."""
    if not isinstance(claim.get("control"), str) or not claim["control"]:
        return ""
    outcome = {REPRODUCED: "passes too", NOT_REPRODUCED: "fails"}.get(claim["control_verdict"])
    measured = text.interval(*(claim[f"control_{key}"] for key in ("measured", "low", "high")))
    if claim.get("log_power") and pd.notna(claim.get("control_raw")):
        measured = f"{claim['control_raw']:.3f} raw, or {measured} with that log power"
    return f"{claim['control']}: {measured}, {outcome or 'undecided'}"


def standings(table: pd.DataFrame, wins: pd.DataFrame) -> list[list[str]]:
    """A header, and a line for each entrant of a bake-off over whole passes, best first."""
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
    """Each learner's regret at the longest horizon and its raw slope, any α, and the verdicts."""
    if len(tables.get("standings", ())):
        return text.columns(standings(tables["standings"], tables["wins"]))
    summary = tables["summary"]
    last = summary.drop_duplicates(["base_set", "learner"], keep="last")
    longest = summary["horizon"].max()
    slopes = {
        (fit["base_set"], fit["learner"]): fit["note"]
        or text.interval(fit["exponent"], fit["low"], fit["high"])
        for fit in tables["fits"].to_dict("records")
    }
    regret = f"regret at T = {text.horizon(int(longest))}"
    learners = [["base set", "learner", regret, "simulator", "raw slope" if slopes else ""]]
    picked = len(tables["picking"]) or tables["regret"]["instance"].nunique() > 1
    learners[0].append("on its worst instance" if picked else "")
    for row in last.to_dict("records"):
        names = row["base_set"], row["learner"]
        mean = text.interval(row["mean"], row["low"], row["high"])
        mean += f" at T = {text.horizon(row['horizon'])}" if row["horizon"] < longest else ""
        mean += " †" if row.get("comparator_gap", 0) > 0 else ""
        learners.append(
            [
                *names,
                mean,
                text.simulator(row),
                slopes.get(names, ""),
                row["instance"] if picked else "",
            ]
        )

    pairs = [["base set", "learner", "minus", "on", "paired difference", "p, corrected"]]
    compared = tables["comparisons"]
    for row in compared[compared["horizon"] == longest].head(PAIRS_SHOWN).to_dict("records"):
        difference = text.interval(row["difference"], row["low"], row["high"])
        names = row["base_set"], row["learner"]
        pairs.append([*names, row["than"], row["instance"], difference, f"{row['p_holm']:.2g}"])
    if (compared["horizon"] == longest).sum() > PAIRS_SHOWN:
        pairs.append(["…"])

    stability = [["base set", "learner", "stability α"]]
    for row in tables["stability"].drop_duplicates(["base_set", "learner"]).to_dict("records"):
        alpha = text.interval(row["exponent"], row["exponent_low"], row["exponent_high"])
        stability.append(
            [row["base_set"], row["learner"], row["note"] if alpha == "none" else alpha]
        )

    rows = tables["claims"].to_dict("records")
    claims = [["claim", "predicted", "measured", "verdict", "simulator"]]
    claims[0].append("control" if any(map(control, rows)) else "")
    for row in rows:
        measured = text.interval(row["measured"], row["low"], row["high"])
        claims.append(
            [
                row["claim"],
                row["rule"],
                measured,
                verdict_in_words(row),
                text.simulator(row),
                control(row),
            ]
        )
    parts = [text.columns(each) for each in (learners, pairs, stability, claims) if len(each) > 1]
    if has_own_comparator(last):
        parts[0] += f"\n† {OWN_COMPARATOR}"
    return "\n\n".join(parts)


def left_out(table: pd.DataFrame) -> str:
    """Why some learners have no results, or nothing if all have."""
    rest = "The other learners' results stand, but no claim is judged"
    return "".join(f"{note}. " for note in table["note"]) + rest if len(table) else ""
