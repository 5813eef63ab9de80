"""Figures against the round: regret, and the master's choices among its bases."""

import textwrap
from collections.abc import Callable, Sequence

import pandas as pd
import seaborn as sns
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, MaxNLocator, PercentFormatter

from corral.report.plots import style

PLACE = ["base_set", "instance"]
NAMED_BASES = 5  # more bases than this, beside masters, are drawn alike
MOST_BASES = 32  # more cannot be told apart
MOST_PANELS = 12


def round_axis(axes: Axes, rows: pd.DataFrame) -> None:
    leaps = rows["simulator"].str.contains("leap").any()
    axes.set(
        xlabel="round (leaping simulation)" if leaps else "round", xlim=(0, rows["round"].max())
    )
    axes.xaxis.set_major_locator(MaxNLocator(5))
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))


def distinct_kinds(kinds: Sequence[str]) -> list[str]:
    """Give each base of a repeated kind a kind of its own, since bands of one colour merge."""
    return [
        f"{kind} {place}" if kind.startswith("alone:") and kinds.count(kind) > 1 else kind
        for place, kind in enumerate(kinds)
    ]


def is_crowd(curves: pd.DataFrame) -> "pd.Series[bool]":
    """Mark the rows of bases that are too many to name."""
    alone = curves["kind"].str.startswith("alone:")
    if curves["learner"][alone].nunique() > NAMED_BASES and not alone.all():
        return alone
    return pd.Series(False, curves.index)


def regret_height(curves: pd.DataFrame) -> float:
    return 2.5 + 0.15 * curves["learner"][~is_crowd(curves)].nunique()


def draw_regret(axes: Axes, curves: pd.DataFrame) -> Axes:
    """Draw each learner's mean regret so far, with its 95% band."""
    crowd = is_crowd(curves)
    named = [rows for _, rows in curves[~crowd].groupby(["learner", "instance"], sort=False)]
    _draw_bands(axes, named, ("mean", "low", "high"), "")
    others = curves[crowd].groupby(["learner", "instance"], sort=False)
    for place, (_, rows) in enumerate(others):
        label = "" if place else f"each of the {len(others)} bases alone"
        style.line(axes, rows["round"], rows["mean"], label, color=style.GUIDE, lw=0.5, zorder=0)
    round_axis(axes, curves)
    axes.set_ylabel("regret")
    style.legend_below(axes)
    return axes


def bases_height(draws: pd.DataFrame) -> float:
    return 0.9 + 0.17 * max(4, draws["base"].nunique())


def probabilities_height(draws: pd.DataFrame) -> float:
    return 1.8 + bases_height(draws)


def draw_shares(axes: Axes, draws: pd.DataFrame) -> Axes:
    """Draw a bar for each base of one master: its share of the rounds, with a 95% interval."""
    last = draws[draws["round"] == draws["round"].max()]
    places = list(range(len(last)))
    bars = {
        "orient": "y",
        "native_scale": True,
        "color": style.first_colour("#88CCEE"),
        "saturation": 1,
    }
    sns.barplot(x=last["share"].to_numpy(), y=places, errorbar=None, ax=axes, **bars)
    ink = axes.xaxis.label.get_color()  # which shows on a dark background too
    axes.hlines(places, last["share_low"], last["share_high"], color=ink, linewidth=0.8)
    axes.set_yticks(places, [textwrap.shorten(each, 36) for each in last["base_title"]])
    leaps = " (leaping)" if last["simulator"].str.contains("leap").any() else ""
    axes.set(xlabel=f"share of rounds drawn{leaps}", xlim=(0, None), ylim=(len(last) - 0.5, -0.5))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return axes


def draw_probabilities(axes: Axes, draws: pd.DataFrame) -> Axes:
    """Draw one master's mean probability of drawing each base, with its 95% band."""
    bases = [rows for _, rows in draws.groupby("base")]
    _draw_bands(axes, bases, ("probability", "probability_low", "probability_high"), "base_")
    round_axis(axes, draws)
    axes.set(ylabel="probability of being drawn", ylim=(0, None))
    style.legend_below(axes)
    return axes


def meets_several(curves: pd.DataFrame) -> bool:
    """Say whether a learner meets several instances. If none does, they share a panel."""
    return bool((curves.groupby(["base_set", "learner"])["instance"].nunique() > 1).any())


def curve_panels(curves: pd.DataFrame) -> list[tuple[str, pd.DataFrame]]:
    """Return a title and rows for each base set, or for each instance if learners meet several."""
    return [
        panel
        for _, rows in curves[curves["variant_of"] == ""].groupby("study", sort=False)
        for panel in _titled_groups(rows, PLACE if meets_several(rows) else ["base_set"])
    ]


@style.themed()
def curves_figure(curves: pd.DataFrame) -> Figure:
    groups = curve_panels(curves)
    return _figure(groups, draw_regret, max(regret_height(rows) for _, rows in groups))


@style.themed()
def choice_figures(draws: pd.DataFrame) -> dict[str, Figure]:
    """Draw the shares and the probabilities, with a panel for each master and instance."""
    has_few_bases = draws.groupby("base_set")["base"].transform("max") < MOST_BASES
    draws = draws[(draws["variant_of"] == "") & has_few_bases]
    known = draws.dropna(subset="probability")
    figures = {}
    for name, rows, draw, height in (
        ("draws", draws, draw_shares, bases_height(draws)),
        ("probabilities", known, draw_probabilities, probabilities_height(draws)),
    ):
        if len(rows):
            groups = _titled_groups(rows, [*PLACE, "learner", "title"])
            figures[name] = _figure(groups, draw, height)
    return figures


def _draw_bands(
    axes: Axes, groups: list[pd.DataFrame], columns: Sequence[str], prefix: str
) -> None:
    mean, low, high = columns
    looks = style.lines(distinct_kinds([each[f"{prefix}kind"].iloc[0] for each in groups]))
    for rows, look in zip(groups, looks, strict=True):
        label = style.wrapped(rows[f"{prefix}title"].iloc[0] + style.own_arms(rows), 44)
        spacing = max(1, len(rows) // 6)
        style.line(axes, rows["round"], rows[mean], label, markevery=spacing, **look)
        axes.fill_between(
            rows["round"], rows[low], rows[high], color=look["color"], alpha=0.2, lw=0
        )


def _figure(
    groups: list[tuple[str, pd.DataFrame]],
    draw: Callable[[Axes, pd.DataFrame], Axes],
    height: float,
) -> Figure:
    figure, panels = style.panels(
        min(len(groups), MOST_PANELS), height, across=3 if len(groups) % 3 == 0 else 2
    )
    for (title, rows), axes in zip(groups, panels, strict=False):
        draw(axes, rows).set_title(textwrap.fill(title, 40))
    if len(groups) > MOST_PANELS:
        figure.supxlabel(f"The first {MOST_PANELS} of {len(groups)} panels", fontsize=7.5)
    return figure


def _titled_groups(rows: pd.DataFrame, keys: list[str]) -> list[tuple[str, pd.DataFrame]]:
    """Group the rows by `keys`, and title each group with the values that tell it from others."""
    named = [
        key for key in keys if key != "learner" and (key == "title" or rows[key].nunique() > 1)
    ]
    groups = (own for _, own in rows.groupby(keys, sort=False))
    return [(", ".join(own[key].iloc[0] for key in named), own) for own in groups]
