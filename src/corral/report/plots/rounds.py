"""What happens as the rounds go by: regret, and the master's choices among its bases."""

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
MOST_PANELS = 12


def round_axis(axes: Axes, rows: pd.DataFrame) -> None:
    leaps = rows["simulator"].str.contains("leap").any()
    axes.set(
        xlabel="round (leaping simulation)" if leaps else "round", xlim=(0, rows["round"].max())
    )
    axes.xaxis.set_major_locator(MaxNLocator(5))
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))


def _label(title: str) -> str:
    return style.wrapped(title, 44)


def distinct_kinds(kinds: Sequence[str]) -> list[str]:
    """Bands of one colour would merge, so the points of a grid of bases each get their own."""
    return [
        f"{kind} {place}" if kind.startswith("alone:") and kinds.count(kind) > 1 else kind
        for place, kind in enumerate(kinds)
    ]


def _bands(axes: Axes, groups: list[pd.DataFrame], columns: Sequence[str], prefix: str) -> None:
    mean, low, high = columns
    looks = style.lines(distinct_kinds([each[f"{prefix}kind"].iloc[0] for each in groups]))
    for rows, look in zip(groups, looks, strict=True):
        label = _label(rows[f"{prefix}title"].iloc[0] + style.own_arms(rows))
        spacing = max(1, len(rows) // 6)
        style.line(axes, rows["round"], rows[mean], label, markevery=spacing, **look)
        axes.fill_between(
            rows["round"], rows[low], rows[high], color=look["color"], alpha=0.2, lw=0
        )


def is_crowd(curves: pd.DataFrame) -> "pd.Series[bool]":
    """Which rows are of bases that are too many to name."""
    alone = curves["kind"].str.startswith("alone:")
    return alone & (curves["learner"][alone].nunique() > NAMED_BASES and not alone.all())


def regret_height(curves: pd.DataFrame) -> float:
    return 2.5 + 0.15 * curves["learner"][~is_crowd(curves)].nunique()


def draw_regret(axes: Axes, curves: pd.DataFrame) -> Axes:
    """Each learner's mean regret so far, with its 95% band."""
    crowd = is_crowd(curves)
    named = [rows for _, rows in curves[~crowd].groupby(["learner", "instance"], sort=False)]
    _bands(axes, named, ("mean", "low", "high"), "")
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


def draw_shares(axes: Axes, draws: pd.DataFrame) -> Axes:
    """A bar for each base of one master: its share of all the rounds, with a 95% interval."""
    last = draws[draws["round"] == draws["round"].max()]
    places = list(range(len(last)))
    bars = {"orient": "y", "native_scale": True, "color": "#88CCEE", "saturation": 1}
    sns.barplot(x=last["share"].to_numpy(), y=places, errorbar=None, ax=axes, **bars)
    axes.hlines(places, last["share_low"], last["share_high"], color=style.INK, linewidth=0.8)
    axes.set_yticks(places, [textwrap.shorten(each, 36) for each in last["base_title"]])
    leaps = " (leaping)" if last["simulator"].str.contains("leap").any() else ""
    axes.set(xlabel=f"share of rounds drawn{leaps}", xlim=(0, None), ylim=(len(last) - 0.5, -0.5))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return axes


def draw_probabilities(axes: Axes, draws: pd.DataFrame) -> Axes:
    """One master's mean chance of drawing each base, with its 95% band."""
    bases = [rows for _, rows in draws.groupby("base")]
    _bands(axes, bases, ("probability", "probability_low", "probability_high"), "base_")
    round_axis(axes, draws)
    axes.set(ylabel="probability of being drawn", ylim=(0, None))
    style.legend_below(axes)
    return axes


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


def _titled(rows: pd.DataFrame, keys: list[str]) -> list[tuple[str, pd.DataFrame]]:
    """The rows by the values of `keys`, under those of the values that differ."""
    named = [
        key for key in keys if key != "learner" and (key == "title" or rows[key].nunique() > 1)
    ]
    groups = (own for _, own in rows.groupby(keys, sort=False))
    return [(", ".join(own[key].iloc[0] for key in named), own) for own in groups]


def meets_several(curves: pd.DataFrame) -> bool:
    """Otherwise each learner has just its worst instance, and they share a panel."""
    return bool((curves.groupby(["base_set", "learner"])["instance"].nunique() > 1).any())


def curve_panels(curves: pd.DataFrame) -> list[tuple[str, pd.DataFrame]]:
    """A title and rows for each base set, or for each instance if learners meet several."""
    return [
        panel
        for _, rows in curves[curves["variant_of"] == ""].groupby("study", sort=False)
        for panel in _titled(rows, PLACE if meets_several(rows) else PLACE[:1])
    ]


@style.themed()
def curves_figure(curves: pd.DataFrame, titles: Sequence[str] = ()) -> Figure:
    groups = curve_panels(curves)
    height = max(regret_height(rows) for _, rows in groups)
    named = [(style.title_at(k, titles, title), rows) for k, (title, rows) in enumerate(groups)]
    return _figure(named, draw_regret, height)


@style.themed()
def choice_figures(draws: pd.DataFrame) -> dict[str, Figure]:
    """A panel for each master and instance. Bases are too many to tell apart above 32."""
    draws = draws[
        (draws["variant_of"] == "") & (draws.groupby("base_set")["base"].transform("max") < 32)
    ]
    figures = {}
    for name, rows, draw, height in (
        ("draws", draws, draw_shares, bases_height(draws)),
        (
            "probabilities",
            draws.dropna(subset="probability"),
            draw_probabilities,
            1.8 + bases_height(draws),
        ),
    ):
        if len(rows):
            figures[name] = _figure(_titled(rows, [*PLACE, "learner", "title"]), draw, height)
    return figures
