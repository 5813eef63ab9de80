"""The tables that the README, the docs and the report show, as rows of text."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from corral.analysis.regrets import simulator_of
from corral.claims.judging import verdict_in_words
from corral.core import text
from corral.data.tables import read_table
from corral.report import wording
from corral.simulate.specs import AlgorithmSpec
from corral.study.design import FACTORS
from corral.study.rules import WORST_FIRST
from corral.study.schema import Study

RESULT_HEADER = ["predicted", "measured [95%]", "raw", "verdict", "simulator"]


class Listing(NamedTuple):
    header: list[str]
    rows: list[list[str]]
    notes: Mapping[str, str] = {}


def claims(results: Path, *names: str) -> Listing:
    """List the named claims, or all of them."""
    found = {row["claim"]: row for row in read_table(results / "claims.csv").to_dict("records")}
    rows = [found[name] for name in names or found if name in found]
    lines = [[row["claim"], row["statement"], *_result(row)] for row in rows]
    return _with_controls(Listing(["claim", "statement", *RESULT_HEADER], lines), rows)


def rates(results: Path, *names: str) -> Listing:
    """List the named claims about exponents, in a narrow table."""
    found = read_table(results / "claims.csv").set_index("claim")
    rows = [
        [
            row["subject"],
            text.law(row["predicted"], row["log_power"]),
            text.interval(row["measured"], row["low"], row["high"]),
            verdict_in_words(row),
        ]
        for row in found.loc[[name for name in names if name in found.index]].to_dict("records")
    ]
    return Listing(["learner", "predicted", "measured exponent [95%]", "verdict"], rows)


def checks(results: Path, study: str) -> Listing:
    """List a study's checks, and the notes of their claims."""
    rows = read_table(results / study / "checks.csv").to_dict("records")
    varied = [word for word in FACTORS if any(pd.notna(row[word]) for row in rows)]
    header = ["claim", "learner", *RESULT_HEADER]
    header += [f"constant × {text.fraction(FACTORS[word])}" for word in varied]
    lines = [
        [row["claim"], row["subject"], *_result(row), *(_varied(row, word) for word in varied)]
        for row in rows
    ]
    parts: dict[str, dict[str, None]] = {}
    for row in rows:
        if row["note"]:
            parts.setdefault(row["claim"], {})[row["note"]] = None
    notes = {claim: " ".join(each) for claim, each in parts.items()}
    return _with_controls(Listing(header, lines, notes), rows)


def tally(found: pd.DataFrame) -> Listing:
    """Count the claims from each source that have each verdict."""
    sources = found.reindex(columns=["source"])["source"].astype(object)
    sources = sources.fillna("").replace("", "not given")
    rows = [
        [str(source), *(str((verdicts == each).sum()) for each in reversed(WORST_FIRST))]
        for source, verdicts in found["verdict"].groupby(sources, sort=False)
    ]
    return Listing(["source of the claims", *reversed(WORST_FIRST)], rows)


def slopes(results: Path, study: str) -> Listing:
    """List each learner of a study, with its local slopes and worst instance."""
    summary = read_table(results / study / "summary.csv")
    plain = summary[summary["variant_of"] == ""]
    rows = []
    for (base_set, _), runs in plain.groupby(["base_set", "learner"], sort=False):
        last = runs.iloc[-1]
        rows.append(
            [
                last["title"] + (f" ({base_set})" if plain["base_set"].nunique() > 1 else ""),
                ", ".join(f"{slope:.2f}" for slope in runs["local_slope"].iloc[1:]),
                text.horizon(last["horizon"]),
                text.interval(last["mean"], last["low"], last["high"]),
                _with_edge(last["instance"], last["edge"]),
                text.simulator(simulator_of(runs)),
            ]
        )
    header = ["learner", "local slopes", "last T", "regret there", "worst instance", "simulator"]
    return Listing(header, rows)


def multiples(results: Path, study: str) -> Listing:
    """List each worst regret over √T, and as a multiple of the base's, at each horizon."""
    found = _read(results, [study], "summary")
    if not found:
        return Listing([], [])
    (summary,) = found
    plain = summary[(summary["variant_of"] == "") & (summary["base_set"] == summary["base_set"][0])]
    means = plain.pivot(index="horizon", columns="title", values="mean")[plain["title"].unique()]
    base = plain["title"][plain["kind"].str.startswith("alone:")].iloc[0]
    rows = []
    for horizon, line in zip(means.index.tolist(), means.to_dict("records"), strict=True):
        cells = [text.horizon(horizon)]
        for title, mean in line.items():
            if pd.isna(mean):
                cells.append("")
            elif title == base:
                cells.append(f"{mean / horizon**0.5:,.1f}")
            else:
                times = mean / line[base]
                cells.append(f"{mean / horizon**0.5:,.1f} ({times:,.{1 if times < 10 else 0}f}×)")
        rows.append(cells)
    return Listing(["T", *means.columns], rows)


def levels(results: Path, *studies: str) -> Listing:
    """List each master's worst regret over √T, for each band and horizon of the named studies."""
    found = _read(results, studies, "summary")
    if not found:
        return Listing([], [])
    masters = pd.concat(found)
    masters = masters[~masters["kind"].str.startswith("alone:")]
    titles = list(masters["title"].unique())
    rows = []
    for _, cell in masters.groupby(["base_set", "horizon"], sort=False):
        first, means = cell.iloc[0], cell.set_index("title")["mean"]
        cells = [f"{means[title] / first['horizon'] ** 0.5:,.1f}" for title in titles]
        rows.append([first["base_set"], text.horizon(first["horizon"]), *cells])
    return Listing(["bases", "T", *titles], rows)


def regrets(results: Path, *studies: str) -> Listing:
    """List each master's regret at the longest horizon of each named study."""
    cells: dict[str, dict[str, str]] = {}
    header = {study: study for study in studies}
    for study in studies:
        for summary in _read(results, [study], "summary"):
            for row in summary[~summary["kind"].str.startswith("alone:")].to_dict("records"):
                regret = text.interval(row["mean"], row["low"], row["high"])
                cells.setdefault(row["title"], {})[study] = regret
            header[study] = f"{study} ({text.simulator(simulator_of(summary))})"
    rows = [[title, *(found.get(study, "") for study in studies)] for title, found in cells.items()]
    return Listing(["master", *header.values()], rows)


def published(results: Path, *studies: str) -> Listing:
    """List each published figure beside ours."""
    rows = [
        [
            *(row["study"], row["learner"]),
            *(f"{row[side]:,.0f} ± {row[f'{side}_error']:,.0f}" for side in ("theirs", "ours")),
            *(f"{row['measured']:+.1f}", row["verdict"], text.simulator(row)),
        ]
        for table in _read(results, studies, "checks")
        for row in table[table["kind"] == "matches"].to_dict("records")
    ]
    header = ["study", "learner", "theirs", "ours", "difference in standard errors"]
    return Listing([*header, "verdict", "simulator"], rows)


def leaps(results: Path, *studies: str) -> Listing:
    """List by study how far leaping, as played by default, is from its reference."""
    rows = []
    for study in studies:
        for table in _read(results, [study], "agreement"):
            own, references = leaps_as_played(table), table[table["reference"].astype(bool)]
            if own.empty:
                continue
            ends = own.sort_values("ratio").iloc[[0, -1]].to_dict("records")
            kinds = ["finer leaps" if kind == "leap" else kind for kind in references["simulator"]]
            rows.append(
                [
                    study,
                    ", ".join(map(text.horizon, own["horizon"].unique())),
                    ", ".join(f"{each:g}" for each in own["leap_tolerance"].unique()),
                    ", ".join(dict.fromkeys(kinds)),
                    *(text.interval(end["ratio"], end["low"], end["high"]) for end in ends),
                ]
            )
    return Listing(["study", "T", "tolerance", "reference", "least ratio", "greatest ratio"], rows)


def leaps_as_played(agreement: pd.DataFrame) -> pd.DataFrame:
    """Keep the ratios of the simulator that played the measured runs."""
    return agreement[agreement["is_own"].astype(bool) & agreement["ratio"].notna()]


def tunings(results: Path, study: str) -> Listing:
    """List each tuned master's best tuning at each horizon."""
    rows = [
        [
            row["title"],
            text.horizon(row["horizon"]),
            _with_edge(row["tuning"], row["tuning_edge"]),
            text.interval(row["mean"], row["low"], row["high"]),
            row["instance"],
            text.simulator(row),
        ]
        for row in read_table(results / study / "summary.csv").to_dict("records")
        if row.get("tuning") and not row.get("is_control")
    ]
    return Listing(["master", "T", "best tuning", "regret", "worst instance", "simulator"], rows)


def algorithms(study: Study) -> Listing:
    """List each master and base of a study, with the options that it sets."""

    def options(spec: AlgorithmSpec) -> str:
        given = spec.settings()
        return ", ".join(f"{name} = {value}" for name, value in given.items()) or "defaults"

    rows = [
        [label, "master", str(spec.kind), options(spec)] for label, spec in study.masters.items()
    ]
    rows += [
        [label, f"base in {base_set}", str(spec.kind), options(spec)]
        for base_set in study.base_sets
        for label, _, spec in study.named_bases(base_set)
    ]
    return Listing(["label", "role", "kind", "tuning"], rows)


# The listings that a page or a topic of config/report.yaml can ask for by name.
KINDS: dict[str, Callable[..., Listing]] = {
    each.__name__: each for each in (claims, leaps, levels, multiples, published, rates, regrets)
}


def _read(results: Path, studies: Iterable[str], name: str) -> list[pd.DataFrame]:
    files = [results / study / f"{name}.csv" for study in studies]
    return [read_table(file) for file in files if file.exists()]  # a study may have been removed


def _result(row: text.Record) -> list[str]:
    raw: str = "" if pd.isna(row["raw"]) else f"{row['raw']:.3f}"
    measured = text.interval(row["measured"], row["low"], row["high"])
    return [row["rule"], measured, raw, verdict_in_words(row), text.simulator(row)]


def _varied(row: text.Record, word: str) -> str:
    return "" if pd.isna(row[word]) else f"{row[word]:.3f}, {row[f'{word}_verdict']}"


def _with_controls(listing: Listing, rows: Sequence[text.Record]) -> Listing:
    if not any(controls := list(map(wording.control, rows))):
        return listing
    lines = [[*line, control] for line, control in zip(listing.rows, controls, strict=True)]
    return listing._replace(header=[*listing.header, "control"], rows=lines)


def _with_edge(label: str, edge: str) -> str:
    return f"{label} (edge: {edge})" if edge else label
