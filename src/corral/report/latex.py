"""A study's mean regrets as a LaTeX table, in the style of the package booktabs."""

import math
import re
from collections.abc import Iterable

import pandas as pd
from pylatexenc.latexencode import unicode_to_latex

from corral.analysis.regrets import has_own_comparator, simulator_of
from corral.core import text
from corral.core.errors import UserError
from corral.report import ratios, wording
from corral.study.design import ALONE

HORIZONS = 3  # what fits in one column of a paper
PLAIN_NUMBERS = 1e-3, 1e6  # a column whose greatest mean lies outside these has powers of ten
WIDEST_COLUMN = 1e4  # the greatest ratio between two means that share a power of ten
# With LaTeX's default font encoding, these would print as other characters or not compile.
PLAIN = {"|": r"\textbar{}", '"': r"\texttt{\char34}", "`": r"\`{}", "√": r"\ensuremath{\surd}"}
RAISED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹ᐟ", "-0123456789/")


def escape(label: str, with_math: bool = False) -> str:
    """Escape a label so that it prints as it reads.

    The braces around it keep the row before from taking a leading [ or * as its own.
    """
    if with_math:
        parts = re.split(r"(\$[^$]+\$)", label)
        for place in range(0, len(parts), 2):  # the odd places hold the mathematics
            parts[place] = re.sub(r"\S(.*\S)?", lambda words: escape(words[0]), parts[place])
        return "{" + "".join(parts) + "}"

    def piece(part: str) -> str:
        if part.translate(RAISED) != part:
            return rf"\textsuperscript{{{part.translate(RAISED)}}}"
        written = PLAIN.get(part) or unicode_to_latex(part, unknown_char_warning=False)
        return re.sub("-(?=-)", "-{}", written)

    parts = re.split(f"([⁻⁰¹²³⁴⁵⁶⁷⁸⁹ᐟ]+|[{''.join(PLAIN)}])", " ".join(label.split()))
    return "{" + "".join(map(piece, parts)) + "}"


def standings(table: pd.DataFrame, wins: pd.DataFrame, with_math: bool = False) -> str:
    """Write the entrants of a bake-off, best first, with the best master in bold."""
    header, *lines = wording.standings(table, wins)
    masters = set(table["title"][_is_master(table) & (table["kind"] != "yardstick")])
    best = next((line for line in lines if line[0] in masters), None)
    rows = []
    for line in header, *lines:
        cells = [escape(cell, with_math) for cell in line]
        if line is best:
            cells[1] = rf"\textbf{cells[1]}"
        rows.append(_row(*cells))
    top = [r"% It needs \usepackage{booktabs}.", r"\begin{tabular}{lrll}", r"\toprule"]
    return "\n".join([*top, rows[0], r"\midrule", *rows[1:], r"\bottomrule", r"\end{tabular}", ""])


def table(
    summary: pd.DataFrame,
    horizons: Iterable[int] | int | None = None,
    with_math: bool = False,
    per: float | str | None = None,
) -> str:
    """Write a row for each learner and a column for each horizon, with the best master in bold."""
    corner = "Regret"
    if per is not None:
        summary, divisor = ratios.divided(summary, per)
        written = r"$\sqrt{T}$" if per == 0.5 else escape(divisor, with_math)
        corner += rf" $\div$ {written}"
    known = sorted(summary["horizon"].unique().tolist())
    horizons = [horizons] if isinstance(horizons, int) else horizons
    shown = known[-HORIZONS:] if horizons is None else list(horizons)
    if not shown or set(shown) - set(known):
        raise UserError(f"horizons should be some of the study's, {known}, not {shown}")
    rows = summary[summary["horizon"].isin(shown)]
    worst = ", each on its worst instance" if rows["instance"].nunique() > 1 else ""
    runs = " or ".join(map(str, sorted(rows["runs"].unique())))
    made = text.simulator(simulator_of(rows))
    lines = [
        f"% Mean regret and two standard errors{worst}. The best master is bold.",
        rf"% Runs: {runs}. Simulator: {made}. It needs \usepackage{{booktabs}}.",
        rf"\begin{{tabular}}{{l{'r' * len(shown)}}}",
        r"\toprule",
        _row(f"{corner} (leaping)" if "leap" in made else corner, *_headings(shown)),
    ]
    summary = summary.assign(cell=_cells(rows))
    for base_set, own in summary.groupby("base_set", sort=False):
        lines.append(r"\midrule")
        if summary["base_set"].nunique() > 1:
            lines.append(
                _row(rf"\multicolumn{{{len(shown) + 1}}}{{l}}{{\itshape{escape(str(base_set))}}}")
            )
        for _, its in own.groupby("learner", sort=False):  # even one with none of the horizons
            cells = its.set_index("horizon")["cell"].reindex(shown).fillna("--")
            lines.append(_row(escape(its["title"].iloc[0], with_math), *cells))
    lines.append(r"\bottomrule")
    if has_own_comparator(rows):
        note = rf"\footnotesize$^\dagger${wording.OWN_COMPARATOR}"
        lines.append(_row(rf"\multicolumn{{{len(shown) + 1}}}{{l}}{{{note}}}"))
    return "\n".join([*lines, r"\end{tabular}", ""])


def _row(*cells: str) -> str:
    return " & ".join(cells) + r" \\"


def _headings(horizons: list[int]) -> list[str]:
    if max(horizons) > 2**20 and all(each.bit_count() == 1 for each in horizons):
        return [f"$T = 2^{{{each.bit_length() - 1}}}$" for each in horizons]
    return [f"$T = {_rounded(each, 0)}$" for each in horizons]


def _is_master(rows: pd.DataFrame) -> "pd.Series[bool]":
    return ~rows["kind"].str.startswith(ALONE)


def _cells(rows: pd.DataFrame) -> "pd.Series[str]":
    """Write each row's mean and error. In a base set with no master, the best base is bold."""
    apart = rows.get("comparator_gap", pd.Series(0, rows.index)) > 0
    competes = _is_master(rows) | ~_is_master(rows).groupby(rows["base_set"]).transform("any")
    means = rows["mean"].where(competes & ~apart)
    is_best = means == means.groupby([rows["base_set"], rows["horizon"]]).transform("min")
    cells = {}
    for _, column in rows.assign(is_best=is_best, apart=apart).groupby("horizon"):
        for (place, row), power in zip(column.iterrows(), _powers(column), strict=True):
            cells[place] = _cell(row["mean"], 2 * row["standard_error"], power, row["is_best"])
            if row["apart"]:
                cells[place] += r"\rlap{$^\dagger$}"
    return pd.Series(cells, dtype=object)


def _powers(column: pd.DataFrame) -> list[int | None]:
    """Give every mean of a column a power of ten, the same one if they are near, or give none."""
    sizes = [size for size in column["mean"].abs() if size > 0]
    if not sizes or PLAIN_NUMBERS[0] <= max(sizes) < PLAIN_NUMBERS[1]:
        return [None] * len(column)
    if max(sizes) <= WIDEST_COLUMN * min(sizes):
        return [_power_of(min(sizes))] * len(column)
    return [_power_of(mean) for mean in column["mean"]]


def _power_of(value: float) -> int:
    """Return the power of ten of a number's first digit, once it is rounded to two digits."""
    return int(f"{value:.1e}".partition("e")[2])


def _rounded(value: float, decimals: int) -> str:
    return f"{round(value, decimals):z,.{max(0, decimals)}f}".replace(",", "{,}")


def _cell(mean: float, error: float, power: int | None, bold: bool) -> str:
    """Write mean ± error. The mean ends at its fourth digit, or at the error's second if sooner."""
    mean, error = mean / 10.0 ** (power or 0), error / 10.0 ** (power or 0)
    varies = error > 1e-9 * abs(mean)  # anything less is rounding
    if varies:
        decimals = min(1 - _power_of(error), 3 - _power_of(mean))
        error = max(error, 10.0**-decimals)  # it is never rounded to nothing
    elif mean in (0, 1):
        decimals = 0
    else:
        decimals = 2 - _power_of(mean)
    written = _rounded(mean, decimals)
    if bold:
        written = rf"\mathbf{{{written}}}"
    if not math.isnan(error):
        written += rf" \pm {_rounded(error, decimals) if varies else 0}"
    return f"${written}$" if power is None else rf"$({written}) \cdot 10^{{{power}}}$"
