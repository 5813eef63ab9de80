"""One self-contained HTML page: verdicts, figures, tunings and provenance."""

import base64
import platform
import subprocess
from collections.abc import Iterator
from html import escape
from importlib import metadata
from pathlib import Path

from corral.files import text
from corral.analysis.verdicts import WORST_FIRST
from corral.report import listings
from corral.report.cards import Card, cards
from corral.report.listings import Listing
from corral.workflow.plan import Plan

PACKAGES = ["corral-bandits", "numpy", "numba", "scipy", "pandas", "matplotlib", "snakemake"]
STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1rem;
       color: #1c1c1c; background: #fff }
h2 { margin-top: 3rem; border-bottom: 2px solid #ddd }
h3 { margin: 2.5rem 0 0 }
p, ul, figcaption { max-width: 48rem }
nav a { margin-right: 1rem }
.table { overflow-x: auto; margin: 1rem 0 }
table { border-collapse: collapse; font-size: 0.875rem; font-variant-numeric: tabular-nums }
th, td { padding: 0.3rem 0.6rem; border-bottom: 1px solid #e3e3e3; text-align: left;
         vertical-align: top }
td:first-child, .number { white-space: nowrap }
.reproduced { color: #00603f }
.consistent, .inconclusive, .not-reproduced { color: #9c3a00; font-weight: 600 }
figure { margin: 1.5rem 0 }
figcaption { color: #555; font-size: 0.875rem }
article { border-left: 3px solid #ddd; padding-left: 1rem; margin: 1.25rem 0 }
article p { margin: 0 }
article ul { margin: 0.25rem 0; padding-left: 1.2rem; font-size: 0.875rem }
img { max-width: 100% }
"""


def _page(plan: Plan) -> Iterator[str]:
    yield '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">'
    yield '<meta name="viewport" content="width=device-width, initial-scale=1">'
    yield f"<title>corral: results</title><style>{STYLE}</style></head><body>"
    yield "<h1>Corralling a Band of Bandit Algorithms: a replication</h1>"
    if (opening := plan.settings.opening_figure) in plan.figures:
        yield from _figure(plan, opening)
    sections = {
        "Verdicts": _verdicts,
        "Figures": _figures,
        "Studies": _studies,
        "Provenance": _provenance,
    }
    yield "<nav>" + "".join(f'<a href="#{name}">{name}</a>' for name in sections) + "</nav>"
    for name, section in sections.items():
        yield f'<h2 id="{name}">{name}</h2>'
        yield from section(plan)
    yield "</body></html>"


def _verdicts(plan: Plan) -> Iterator[str]:
    if not plan.settings.presets[plan.settings.preset].compiled:
        yield "<p><strong>These runs are tiny: they test the workflow, not the claims.</strong></p>"
    yield (
        "<p>Each claim has a rule, and a control: a rival that the theory says must fail that "
        "rule. The claim is <em>reproduced</em> if its 95% interval meets the rule and the "
        "control's does not. It is only <em>consistent</em> if the control does not fail. "
        "Intervals cover sampling noise and the pick of the worst instance, and not the bias of "
        "finite horizons or of leaping, which freezes each algorithm while its law barely "
        "changes.</p>"
    )
    yield _table(listings.tally(plan.results))
    left = {card.name: card for card in cards(plan.results)}
    for topic in plan.settings.topics:
        shown = [left.pop(name) for name in topic.claims if name in left]
        if shown or topic.figure in plan.figures:
            yield f"<h3>{escape(topic.title)}</h3>"
        if topic.figure == plan.settings.opening_figure and topic.figure in plan.figures:
            yield f'<p><a href="#{escape(topic.figure)}">The figure</a> is the one at the top.</p>'
        elif topic.figure in plan.figures:
            yield from _figure(plan, topic.figure)
        yield from map(_card, shown)
    if left and plan.settings.topics:
        yield "<h3>Other claims</h3>"
    yield from map(_card, left.values())


def _card(card: Card) -> str:
    verdict = f'<strong class="{_style(card.verdict)}">{escape(card.verdict)}</strong>'
    head = f"<strong>{escape(card.statement)}.</strong> The claim {escape(card.name)} is {verdict}."
    lines = "".join(
        f"<li><em>{heading}:</em> {escape(words)}</li>" for heading, words in card.lines
    )
    return f"<article><p>{head}</p><ul>{lines}</ul></article>"


def _figures(plan: Plan) -> Iterator[str]:
    """Those that no topic has shown."""
    shown = {plan.settings.opening_figure, *(topic.figure for topic in plan.settings.topics)}
    for name in sorted(plan.figures, key=lambda name: name not in plan.settings.figures):
        if name not in shown:
            yield from _figure(plan, name)


def _figure(plan: Plan, name: str) -> Iterator[str]:
    png = (plan.figure_folder / f"{name}.png").read_bytes()
    width = int.from_bytes(png[16:20]) * 2 // 3  # from the PNG's header: all at one scale
    source = f"data:image/png;base64,{base64.b64encode(png).decode()}"
    yield f'<figure id="{escape(name)}"><img src="{source}" width="{width}" alt="{escape(name)}">'
    yield f"<figcaption>{escape(plan.figures[name].caption or name)}</figcaption></figure>"


def _studies(plan: Plan) -> Iterator[str]:
    for name, planned in plan.studies.items():
        study = planned.study
        horizons = ", ".join(map(text.horizon, study.horizons))
        yield f"<h3>{escape(': '.join(filter(None, [name, study.title])))}</h3>"
        yield f"<p>Root seed {study.seed}; {study.runs} runs at each of T = {horizons}.</p>"
        yield _table(listings.algorithms(study))
        if study.tune:
            yield _table(listings.tunings(plan.results, name))
        yield _table(listings.slopes(plan.results, name))
        if study.claims:
            yield _table(listings.checks(plan.results, name))


def _provenance(plan: Plan) -> Iterator[str]:
    seeds = sorted({planned.study.seed for planned in plan.studies.values()})
    rows = [
        ["preset", plan.settings.preset],
        ["root seed", ", ".join(map(str, seeds))],
        ["commit", _commit()],
        ["Python", platform.python_version()],
        *([package, metadata.version(package)] for package in PACKAGES),
    ]
    yield _table(Listing(["what", "value"], rows))


def _commit() -> str:
    def git(*arguments: str) -> str:
        return subprocess.check_output(["git", *arguments], text=True, stderr=subprocess.DEVNULL)

    try:
        edited = git("status", "--porcelain", "--", "src", "config", "workflow", "notebooks")
        return git("rev-parse", "HEAD").strip() + (", with uncommitted changes" if edited else "")
    except (OSError, subprocess.CalledProcessError):
        return "unknown: not a git checkout"


def _style(words: str) -> str:
    verdict = next((each for each in WORST_FIRST if words.startswith(each)), "")
    return verdict.replace(" ", "-") or ("number" if words.endswith("]") else "")


def _cell(words: str) -> str:
    style = _style(words)
    return f'<td class="{style}">{escape(words)}</td>' if style else f"<td>{escape(words)}</td>"


def _table(listing: Listing) -> str:
    header = "".join(f"<th>{escape(name)}</th>" for name in listing.header)
    rows = "".join(f"<tr>{''.join(map(_cell, row))}</tr>" for row in listing.rows)
    notes = "".join(
        f"<li><strong>{escape(name)}.</strong> {escape(note)}</li>"
        for name, note in listing.notes.items()
    )
    table = f'<div class="table"><table><tr>{header}</tr>{rows}</table></div>'
    return table + (f"<ul>{notes}</ul>" if notes else "")


def write(plan: Plan, file: Path) -> None:
    file.write_text("\n".join(_page(plan)), "utf-8")
