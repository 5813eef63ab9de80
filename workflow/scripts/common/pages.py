"""The tables of the README and the docs, which are generated from results and never typed.

A page marks a place with  <!-- begin KIND ARGUMENT… -->  and  <!-- end -->. The default preset
fills it. It also keeps the verdict in each  `CLAIM` (VERDICT)  up to date.
"""

import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from tabulate import tabulate

from common.listings import KINDS, Listing
from corral.data.tables import read_table
from corral.study.rules import WORST_FIRST
from corral.study.sections import SharedFigure

BLOCK = re.compile(r"(<!-- begin (\w+)(.*?) -->\n).*?(<!-- end -->)", re.DOTALL)
VERDICT = re.compile(rf"`([\w-]+)` \(({'|'.join(WORST_FIRST)})\)")
GALLERY = """\
# The figures

`snakemake --cores 8` draws these figures and writes this page. Each has a notebook that you can \
[change and run with no simulation](../docs/workflow.md#changing-a-figure)."""


def refresh(page: Path, results: Path) -> None:
    def fill(block: re.Match[str]) -> str:
        begin, kind, arguments, end = block.groups()
        listing = KINDS[kind](results, *arguments.split())
        return f"{begin}{_markdown(listing)}\n{end}" if listing.rows else block[0]

    def judge(mention: re.Match[str]) -> str:
        verdicts = read_table(results / "claims.csv").set_index("claim")["verdict"]
        return f"`{mention[1]}` ({verdicts.get(mention[1], mention[2])})"

    written = page.read_text("utf-8")
    if (filled := VERDICT.sub(judge, BLOCK.sub(fill, written))) != written:
        page.write_text(filled, "utf-8")


def gallery(figures: Mapping[str, SharedFigure]) -> str:
    """Return the page figures/README.md, which shows each figure, its caption and its notebook."""
    parts = [GALLERY]
    for name, figure in figures.items():
        notebook = f"[{figure.notebook}.ipynb](../notebooks/{quote(figure.notebook)}.ipynb)"
        source = f"the tables of {', '.join(figure.studies)}" if figure.studies else "the verdicts"
        parts += [
            f"## {_escape(name)}",
            f"![{_escape(name)}]({quote(name)}.png)",
            f"{_escape(figure.caption)} {notebook} draws it from {_escape(source)}.".strip(),
        ]
    return "\n\n".join(parts) + "\n"


def _escape(cell: str) -> str:
    return re.sub(r"([|<*`\\]|\](?=\())", r"\\\1", " ".join(cell.split()))


def _markdown(listing: Listing) -> str:
    header, *rows = (list(map(_escape, line)) for line in [listing.header, *listing.rows])
    return tabulate(rows, header, "github", stralign=None, disable_numparse=True)
