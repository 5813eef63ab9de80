"""The tables of the README and the docs, which are generated from results and never typed.

A page marks a place with  <!-- begin KIND ARGUMENT… -->  and  <!-- end -->.
"""

import re
from pathlib import Path

from corral.workflow import listings
from corral.workflow.listings import Listing

BLOCK = re.compile(r"(<!-- begin (\w+)(.*?) -->\n).*?(<!-- end -->)", re.DOTALL)
KINDS = {"claims": listings.claims, "checks": listings.checks, "slopes": listings.slopes}


def refresh(page: Path, results: Path) -> None:
    def fill(block: re.Match[str]) -> str:
        return f"{block[1]}{_markdown(KINDS[block[2]](results, *block[3].split()))}\n{block[4]}"

    page.write_text(BLOCK.sub(fill, page.read_text("utf-8")), "utf-8")


def _escape(cell: str) -> str:
    return re.sub(r"([|<*`\\]|\](?=\())", r"\\\1", " ".join(cell.split()))


def _markdown(listing: Listing) -> str:
    lines = [listing.header, ["---"] * len(listing.header), *listing.rows]
    table = [f"| {' | '.join(map(_escape, line))} |" for line in lines]
    notes = [f"- **{_escape(name)}.** {_escape(note)}" for name, note in listing.notes.items()]
    return "\n".join([*table, "", *notes]).strip()
