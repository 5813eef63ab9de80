"""Regret against the horizon, on logarithmic axes."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from corral.core.errors import UserError
from corral.report.plots import style

PANEL = ["study", "base_set"]


def regret_figure(
    summary: pd.DataFrame,
    fits: pd.DataFrame,
    learners: Sequence[str] = (),
    titles: Sequence[str] = (),
    slopes: Sequence[str] = ("1/2", "2/3", "1"),
    ylabel: str = "worst-case regret",
    base_sets: Sequence[str] = (),
) -> Figure:
    """A panel for each study and base set: the named learners, or all but the varied ones."""
    shown = summary[summary["learner"].isin(learners) if learners else summary["variant_of"] == ""]
    shown = shown[shown["base_set"].isin(base_sets)] if base_sets else shown
    if shown.empty:
        raise UserError(f"the figure's studies have none of the learners {', '.join(learners)}")
    shown = shown.merge(fits[[*PANEL, "learner", "exponent"]], how="left")
    groups = list(shown.groupby(PANEL, sort=False))
    entries = max(rows["learner"].nunique() for _, rows in groups)
    if narrow := len(groups) == 3:
        figure, panels = style.panels(3, 2.4 + 0.2 * entries, across=3, width=style.NARROW)
    else:
        figure, panels = style.panels(len(groups), 2.7 + 0.15 * entries)
    for place, ((names, rows), axes) in enumerate(zip(groups, panels, strict=True)):
        draw_curves(axes, rows, letters=28 if narrow else 48)
        draw_guides(axes, rows, slopes)
        axes.set(xlabel="horizon T", ylabel="" if narrow and place else ylabel)
        title = titles[place] if place < len(titles) else ": ".join(filter(None, map(str, names)))
        axes.set_title(style.wrapped(title, 32) if narrow else title)
    return style.signed(figure, shown)


def draw_curves(axes: Axes, rows: pd.DataFrame, x: str = "horizon", letters: int = 48) -> None:
    """Each learner's mean with its 95% band. The legend counts the means that have no logarithm."""
    curves = [curve for _, curve in rows.groupby("learner", sort=False)]
    for curve, look in zip(
        curves, style.lines(each["kind"].iloc[0] for each in curves), strict=True
    ):
        label, exponent = curve["title"].iloc[0] + style.own_arms(curve), curve["exponent"].iloc[0]
        if "is_control" in curve and curve["is_control"].eq(True).any():
            label += " (control)"
        if pd.notna(exponent):
            label += f": slope {exponent:z.2f}"
        if hidden := (curve["mean"] <= 0).sum():
            label += f" (≤ 0 at {hidden} of {len(curve)} points)"
        means = curve["mean"].where(curve["mean"] > 0)
        axes.plot(curve[x], means, label=_wrapped(label, letters), **look)
        low = np.maximum(curve["low"], means / 10)
        axes.fill_between(curve[x], low, curve["high"], color=look["color"], alpha=0.2, linewidth=0)
    if (rows["mean"] > 0).any():
        if 0 < rows["mean"].max() < 2 * rows["mean"].min():  # so that a flat curve looks flat
            axes.set_ylim(rows["mean"].min() / 4, rows["mean"].max() * 4)
        style.log_axis(axes, "y")
        style.log_axis(axes, "x", base=2, ticks=sorted(set(rows[x])))
    style.legend_below(axes)


def _wrapped(label: str, letters: int) -> str:
    """A slope keeps to the line of its word."""
    return style.wrapped(label.replace(": slope ", ": slope\0"), letters).replace("\0", " ")


def draw_guides(axes: Axes, rows: pd.DataFrame, slopes: Sequence[str], x: str = "horizon") -> None:
    """A fan of reference slopes, from one point among the curves' starts."""
    first, last = rows[x].min(), rows[x].max()
    starts = rows["mean"][(rows[x] == first) & (rows["mean"] > 0)]
    if first == last or starts.empty:
        return
    for slope in slopes:
        ends = [starts.median(), starts.median() * (last / first) ** float(Fraction(slope))]
        axes.plot([first, last], ends, color=style.GUIDE, linewidth=0.6, linestyle=":", zorder=0)
        axes.annotate(
            str(slope),
            (last, ends[1]),
            xytext=(5, 0),
            textcoords="offset points",
            va="center",
            color="#555555",
            fontsize=7,
        )
