"""The tables of the README and the docs, which are generated from results and never typed.

A page marks a place with  <!-- begin KIND ARGUMENT… -->  and  <!-- end -->.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import pandas as pd

from corral import text
from corral.results import read_table

RESULT_HEADER = ["predicted", "measured [95%]", "raw", "verdict"]
BLOCK = re.compile(r"(<!-- begin (\w+)(.*?) -->\n).*?(<!-- end -->)", re.DOTALL)


def refresh(page: Path, results: Path) -> None:
    def fill(block: re.Match[str]) -> str:
        return f"{block[1]}{KINDS[block[2]](results, *block[3].split())}\n{block[4]}"

    page.write_text(BLOCK.sub(fill, page.read_text("utf-8")), "utf-8")


def _markdown(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    escaped = [
        [re.sub(r"([|<*\\])", r"\\\1", " ".join(cell.split())) for cell in line] for line in lines
    ]
    return "\n".join(f"| {' | '.join(line)} |" for line in escaped)


def _result(row: text.Record) -> list[str]:
    raw: str = "" if pd.isna(row["raw"]) else f"{row['raw']:.3f}"
    measured = text.interval(row["measured"], row["low"], row["high"])
    return [row["rule"], measured, raw, text.verdict(row)]


def _varied(row: text.Record, word: str) -> str:
    return "" if pd.isna(row[word]) else f"{row[word]:.3f}, {row[f'{word}_verdict']}"


def claims(results: Path, *names: str) -> str:
    """A line for each of the named claims."""
    found = {row["claim"]: row for row in read_table(results / "claims.csv").to_dict("records")}
    rows = [found[name] for name in names if name in found]
    lines = ([f"`{row['claim']}`", row["statement"], *_result(row)] for row in rows)
    return _markdown(["claim", "statement", *RESULT_HEADER], lines)


def checks(results: Path, *studies: str) -> str:
    """A line for each check of the named studies, and then the notes of their claims."""
    files = [results / study / "checks.csv" for study in studies]
    rows = [row for file in files if file.exists() for row in read_table(file).to_dict("records")]
    varied = ["half", "twice"] if any(pd.notna(row["half"]) for row in rows) else []
    header = ["claim", "learner", *RESULT_HEADER, *(f"at {word} the constant" for word in varied)]
    table = _markdown(
        header,
        (
            [
                f"`{row['claim']}`",
                row["subject"],
                *_result(row),
                *(_varied(row, word) for word in varied),
            ]
            for row in rows
        ),
    )
    notes = dict.fromkeys(f"- `{row['claim']}`: {row['note']}" for row in rows if row["note"])
    return "\n".join([table, "", *notes]).strip()


def slopes(results: Path, *studies: str) -> str:
    """A line for each learner of the named studies, with its local slopes and worst instance."""
    files = [results / study / "summary.csv" for study in studies]
    rows = []
    for summary in [read_table(file) for file in files if file.exists()]:
        plain = summary[summary["variant_of"] == ""]
        for (base_set, _), runs in plain.groupby(["base_set", "learner"], sort=False):
            last = runs.iloc[-1]
            rows.append(
                [
                    last["title"] + (f" ({base_set})" if plain["base_set"].nunique() > 1 else ""),
                    ", ".join(f"{slope:.2f}" for slope in runs["local_slope"].iloc[1:]),
                    f"{last['horizon']:,}",
                    text.interval(last["mean"], last["low"], last["high"]),
                    last["instance"] + (f" (edge: {last['edge']})" if last["edge"] else ""),
                ]
            )
    return _markdown(["learner", "local slopes", "last T", "regret there", "worst instance"], rows)


KINDS: dict[str, Callable[..., str]] = {"claims": claims, "checks": checks, "slopes": slopes}
