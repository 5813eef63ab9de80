"""One self-contained HTML page: verdicts, figures, tunings and provenance."""

import base64
import platform
import subprocess
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

import jinja2
import pandas as pd

from common import listings
from common.listings import Listing
from corral.claims.judging import verdict_in_words, weakest_first
from corral.core import text
from corral.data.tables import read_studies
from corral.report import wording
from corral.study.rules import WORST_FIRST
from corral.study.schema import Study
from corral.study.sections import Topic

PACKAGES = [
    *("corral-bandits", "numpy", "numba", "scipy", "pandas"),
    *("matplotlib", "seaborn", "papermill", "snakemake"),
]
MOST_CHECKS = 4  # that a card lists in full


class Contents(NamedTuple):
    results: Path
    claims: pd.DataFrame
    studies: Mapping[str, Study]
    figures: Mapping[Path, str]  # each PNG, with its caption
    topics: Sequence[Topic]
    kinds_of_table: Mapping[str, Callable[..., Listing]]  # that a topic may ask for
    opening: str  # the name of the first figure
    preset: str
    tiny: bool
    restored: Container[str]  # the studies whose tables are the tracked ones


class Card(NamedTuple):
    """One claim, as the report shows it."""

    name: str
    statement: str
    verdict: str
    lines: list[tuple[str, str]]  # each with its heading


def write(contents: Contents, file: Path) -> None:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        trim_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    templates.filters |= {"look": _css_class, "horizon": text.horizon}
    results = contents.results
    left = {card.name: card for card in _cards(contents.claims, results)}
    topics = [
        (topic, [left.pop(name) for name in topic.claims if name in left], _tables(topic, contents))
        for topic in contents.topics
    ]
    figures = {png.stem: _embedded(png, caption) for png, caption in contents.figures.items()}
    shown = {contents.opening, *(topic.figure for topic in contents.topics)}
    of_a_study = listings.tunings, listings.slopes, listings.checks
    page = templates.get_template("report.html.jinja").render(
        opening=contents.opening,
        tiny=contents.tiny,
        played=[name for name in contents.studies if name not in contents.restored],
        restored=[name for name in contents.studies if name in contents.restored],
        tally=listings.tally(contents.claims),
        topics=topics,
        other_claims=list(left.values()),
        figures=figures,
        other_figures=[name for name in figures if name not in shown],
        studies=[
            (
                name,
                study,
                [listings.algorithms(study), *(each(results, name) for each in of_a_study)],
            )
            for name, study in contents.studies.items()
        ],
        provenance=_provenance(contents),
    )
    file.write_text(page.lstrip(), "utf-8")


def _cards(claims: pd.DataFrame, results: Path) -> list[Card]:
    studies = [file.parent.name for file in sorted(results.glob("*/checks.csv"))]
    checks = read_studies(results, studies, "checks") if len(claims) else pd.DataFrame()
    return [
        Card(row["claim"], row["statement"], verdict_in_words(row), list(_card_lines(row, checks)))
        for row in claims.to_dict("records")
    ]


def _card_lines(claim: text.Record, checks: pd.DataFrame) -> Iterator[tuple[str, str]]:
    # The folder may still hold the tables of a study that has been removed.
    current = checks["study"].map(lambda study: f" {study} " in f" {claim['study']} ")
    parts = checks[(checks["claim"] == claim["claim"]) & current]
    if source := claim.get("source"):
        yield "Source", source + (f", “{claim['slide']}”" if claim["slide"] else "")
    if isinstance(statement := claim.get("paper"), str) and statement:
        yield "In the paper", statement
    shown = parts if len(parts) <= MOST_CHECKS else weakest_first(parts).head(1)
    if len(shown) < len(parts) and not any(map(wording.control, shown.to_dict("records"))):
        with_control = [bool(wording.control(each)) for each in parts.to_dict("records")]
        shown = pd.concat([shown, weakest_first(parts[with_control]).head(1)])
    heading = (
        "Measured" if len(shown) == len(parts) else f"Among the weakest of {len(parts)} checks"
    )
    several_sets = parts.groupby("study")["base_set"].nunique().max() > 1
    for check in shown.to_dict("records"):
        subject = check["subject"] + (f" ({check['base_set']})" if several_sets else "")
        measured = text.interval(check["measured"], check["low"], check["high"])
        raw = f", or {check['raw']:.3f} raw" if check["log_power"] else ""
        rule = f"The rule is: {check['rule']}. Simulator: {text.simulator(check)}."
        yield heading, f"{subject}: {measured}{raw}. {rule}"
        if control := wording.control(check):
            yield "Control", f"{control}."
    if isinstance(seeds := claim.get("other_seeds"), str) and seeds:
        yield "Other seeds", seeds
    if claim["note"]:
        yield "Note", claim["note"]


def _tables(topic: Topic, contents: Contents) -> list[Listing]:
    """Build a topic's tables, but only of this run's studies. The folder may hold older ones."""
    asked = (each.split() for each in topic.tables)
    return [
        contents.kinds_of_table[kind](contents.results, *studies)
        for kind, *studies in asked
        if set(studies) <= contents.studies.keys()
    ]


def _embedded(file: Path, caption: str) -> dict[str, object]:
    png = file.read_bytes()
    width = int.from_bytes(png[16:20]) * 2 // 3  # from the PNG's header: all at one scale
    return {"png": base64.b64encode(png).decode(), "width": width, "caption": caption}


def _css_class(words: str) -> str:
    """Return the CSS class of a verdict, or of a number with its interval."""
    for verdict in WORST_FIRST:
        if words.startswith(verdict):
            return verdict.replace(" ", "-")
    return "number" if words.endswith("]") else ""


def _provenance(contents: Contents) -> Listing:
    seeds = sorted({study.seed for study in contents.studies.values()})
    rows = [
        ["preset", contents.preset],
        ["root seed", ", ".join(map(str, seeds))],
        ["commit", _commit()],
        ["Python", platform.python_version()],
        *([package, metadata.version(package)] for package in PACKAGES),
    ]
    return Listing(["what", "value"], rows)


def _commit() -> str:
    def git(*arguments: str) -> str:
        return subprocess.check_output(["git", *arguments], text=True, stderr=subprocess.DEVNULL)

    try:
        edited = git("status", "--porcelain", "--", "src", "config", "workflow", "notebooks")
        return git("rev-parse", "HEAD").strip() + (", with uncommitted changes" if edited else "")
    except (OSError, subprocess.CalledProcessError):
        return "unknown: not a git checkout"
