"""A study's mean regrets as a LaTeX table, in the style of the package booktabs."""

import math
import re
from collections.abc import Iterable, Iterator

import pandas as pd
from pylatexenc.latexencode import unicode_to_latex

from corral.analysis.regrets import has_own_comparator, simulator_of
from corral.core import text
from corral.core.errors import UserError
from corral.report import wording

HORIZONS = 3  # what fits in one column of a paper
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
    header, *rows = (
        _row(*(escape(cell, with_math) for cell in row)) for row in wording.standings(table, wins)
    )
    top = [r"% It needs \usepackage{booktabs}.", r"\begin{tabular}{lrll}", r"\toprule"]
    return "\n".join([*top, header, r"\midrule", *rows, r"\bottomrule", r"\end{tabular}", ""])


def table(
    summary: pd.DataFrame, horizons: Iterable[int] | int | None = None, with_math: bool = False
) -> str:
    """Write a row for each learner and a column for each horizon, with each least mean in bold."""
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
        f"% Mean regret and two standard errors{worst}. The least mean is bold.",
        rf"% Runs: {runs}. Simulator: {made}. It needs \usepackage{{booktabs}}.",
        rf"\begin{{tabular}}{{l{'r' * len(shown)}}}",
        r"\toprule",
        _row("Regret (leaping)" if "leap" in made else "Regret", *map(_heading, shown)),
    ]
    for base_set, own in summary.groupby("base_set", sort=False):
        lines.append(r"\midrule")
        if summary["base_set"].nunique() > 1:
            lines.append(
                _row(rf"\multicolumn{{{len(shown) + 1}}}{{l}}{{\itshape{escape(str(base_set))}}}")
            )
        lines += _learner_rows(own, shown, with_math)
    lines.append(r"\bottomrule")
    if has_own_comparator(rows):
        note = rf"\footnotesize$^\dagger${wording.OWN_COMPARATOR}"
        lines.append(_row(rf"\multicolumn{{{len(shown) + 1}}}{{l}}{{{note}}}"))
    return "\n".join([*lines, r"\end{tabular}", ""])


def _row(*cells: str) -> str:
    return " & ".join(cells) + r" \\"


def _heading(horizon: int) -> str:
    if horizon > 2**20 and horizon.bit_count() == 1:
        return f"$T = 2^{{{horizon.bit_length() - 1}}}$"
    return f"$T = {_grouped(horizon, 0)}$"


def _grouped(value: float, decimals: int) -> str:
    return f"{value:z,.{decimals}f}".replace(",", "{,}")


def _learner_rows(rows: pd.DataFrame, horizons: list[int], with_math: bool) -> Iterator[str]:
    """Yield a row for each learner, even one that has none of the horizons."""
    rows = rows.assign(own_comparator=rows.get("comparator_gap", 0) > 0)
    least = rows[~rows["own_comparator"]].groupby("horizon")["mean"].min()
    for _, own in rows.groupby("learner", sort=False):
        cells = {}
        for row in own.to_dict("records"):
            mean, error = row["mean"], 2 * row["standard_error"]
            if row["own_comparator"]:
                cell = _cell(mean, error, bold=False) + r"\rlap{$^\dagger$}"
            else:
                cell = _cell(mean, error, bold=mean == least[row["horizon"]])
            cells[row["horizon"]] = cell
        title = escape(own["title"].iloc[0], with_math)
        yield _row(title, *(cells.get(each, "--") for each in horizons))


def _cell(mean: float, error: float, bold: bool) -> str:
    """Write mean ± error. The error has two digits, and the mean has as many decimals."""
    size = max(abs(mean), 1e-9)
    power = math.floor(math.log10(size)) if size >= 1e7 else 0
    precision = max(error if error > 0 else size / 100, size / 1e4) / 10**power
    decimals = min(6, max(0, 1 - math.floor(math.log10(precision)))) if mean or error > 0 else 0
    written = _grouped(mean / 10**power, decimals)
    if bold:
        written = rf"\mathbf{{{written}}}"
    if not math.isnan(error):
        written += rf" \pm {_grouped(error / 10**power, decimals)}"
    return rf"$({written}) \cdot 10^{{{power}}}$" if power else f"${written}$"
