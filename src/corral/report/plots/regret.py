"""The figure of regret against the horizon, on logarithmic axes."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from corral.core import text
from corral.core.errors import UserError
from corral.report.plots import style

PANEL = ["study", "base_set"]
GUIDE_WORDS = "#555555"


def chosen_curves(
    summary: pd.DataFrame,
    fits: pd.DataFrame,
    learners: Sequence[str] = (),
    base_sets: Sequence[str] = (),
) -> pd.DataFrame:
    """Return the named learners, or all but the varied ones, each with its fitted `exponent`."""
    if summary.empty:
        raise UserError("the figure's studies have no rates: for a bake-off, use its own notebook")
    if learners:
        shown = summary[summary["learner"].isin(learners)]
    else:
        shown = summary[summary["variant_of"] == ""]
    if base_sets:
        shown = shown[shown["base_set"].isin(base_sets)]
    if shown.empty:
        named = f"learners {', '.join(learners)}" if learners else ""
        within = f"base sets {', '.join(base_sets)}" if base_sets else ""
        missing = " in the ".join(filter(None, [named, within]))
        raise UserError(f"the figure's studies have none of the {missing}")
    return shown.merge(fits[[*PANEL, "learner", "exponent"]], how="left")


def for_log_axes(rows: pd.DataFrame) -> pd.DataFrame:
    """Blank the means that have no logarithm, and end each band at a tenth of its mean.

    A line is drawn through each `stretch` of a learner's points, and so breaks at a blank.
    """
    means = rows["mean"].where(rows["mean"] > 0)
    stretch = rows["learner"] + " " + means.isna().cumsum().astype(str)
    return rows.assign(mean=means, low=np.maximum(rows["low"], means / 10), stretch=stretch)


def legend_labels(rows: pd.DataFrame, panel: Sequence[str]) -> "pd.Series[str]":
    """Return a label for each row's curve, for a legend that the panels share."""
    labels = pd.Series("", rows.index)
    for _, curves in rows.groupby(list(panel), sort=False):
        for learner, curve in curves.groupby("learner", sort=False):
            title = curve["title"].iloc[0]
            has_namesake = curves["learner"][curves["title"] == title].nunique() > 1
            name = f"{title} ({learner})" if has_namesake else title
            # A learner that is a control in only some panels is not called one.
            control = " (control)" if is_control(rows[rows["title"] == title]).all() else ""
            labels[curve.index] = name + style.own_arms(curve) + control + _note_on_blanks(curve)
    return labels.map(lambda label: style.wrapped(label, 32))


def slope_ends(
    rows: pd.DataFrame, palette: dict[str, str], x: str = "horizon", y: str = "mean"
) -> list[style.End]:
    """Return each labelled curve's fitted exponent, as a label for its last point."""
    last = rows.dropna(subset=[y, "exponent"]).drop_duplicates("label", keep="last")
    return [
        style.End(
            row[x], row[y], f"{row['exponent']:z.2f}".replace("-", "−"), palette[row["label"]]
        )
        for row in last.to_dict("records")
    ]


def exponent_of(written: str | float) -> float:
    try:
        return float(Fraction(str(written)))
    except (ValueError, ZeroDivisionError):
        raise UserError(f"{written!r} is no exponent: write one such as 0.5 or 2/3") from None


def rate_name(exponent: float) -> str:
    """Write a rate, such as √T or T⁵ᐟ⁶."""
    written = text.fraction(exponent)
    if exponent in (1 / 2, 1) or "." in written:
        return text.law(exponent, 0)
    return "T" + written.translate(str.maketrans("-/0123456789", "⁻ᐟ⁰¹²³⁴⁵⁶⁷⁸⁹"))


def guides(
    rows: pd.DataFrame, slopes: Sequence[str], x: str = "horizon"
) -> dict[str, "pd.Series[float]"]:
    """Return a fan of reference slopes, each as its two ends, from the curves' median start."""
    ends = np.array([rows[x].min(), rows[x].max()], float)
    starts = rows["mean"][(rows[x] == rows[x].min()) & (rows["mean"] > 0)]
    if ends[0] == ends[1] or starts.empty:
        return {}
    return {
        str(slope): pd.Series(starts.median() * (ends / ends[0]) ** exponent_of(slope), ends)
        for slope in slopes
    }


@style.themed()
def regret_figure(
    summary: pd.DataFrame,
    fits: pd.DataFrame,
    titles: Sequence[str] = (),
    slopes: Sequence[str] = ("1/2", "2/3", "1"),
    ylabel: str = "worst-case regret",
) -> Figure:
    """Draw a panel for each study and base set."""
    shown = chosen_curves(summary, fits)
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
        title = style.title_at(place, titles, ": ".join(filter(None, map(str, names))))
        axes.set_title(style.wrapped(title, 32) if narrow else title)
    return style.signed(figure, shown)


def draw_curves(axes: Axes, rows: pd.DataFrame, x: str = "horizon", letters: int = 48) -> None:
    """Draw each learner's mean and 95% band. The legend counts the means that are not positive."""
    rows = for_log_axes(rows)
    curves = [curve for _, curve in rows.groupby("learner", sort=False)]
    looks = style.lines(curve["kind"].iloc[0] for curve in curves)
    for curve, look in zip(curves, looks, strict=True):
        label, exponent = curve["title"].iloc[0] + style.own_arms(curve), curve["exponent"].iloc[0]
        if is_control(curve).any():
            label += " (control)"
        if pd.notna(exponent):
            label += f": slope {exponent:z.2f}"
        label += _note_on_blanks(curve)
        style.line(axes, curve[x], curve["mean"], _wrapped(label, letters), **look)
        band = curve[x], curve["low"], curve["high"]
        axes.fill_between(*band, color=look["color"], alpha=0.2, linewidth=0)
    if rows["mean"].notna().any():
        style.keep_flat(axes, rows["mean"])
        style.log_axis(axes, "y")
        style.log_axis(axes, "x", base=2, ticks=sorted(set(rows[x])))
    style.legend_below(axes)


def draw_guides(axes: Axes, rows: pd.DataFrame, slopes: Sequence[str], x: str = "horizon") -> None:
    ends = []
    for slope, guide in guides(rows, slopes, x).items():
        axes.plot(guide, color=style.GUIDE, linewidth=0.6, linestyle=":", zorder=0)
        ends.append(style.End(guide.index[-1], guide.iloc[-1], slope, GUIDE_WORDS))
    style.label_ends(axes, ends, size=7)


def is_control(rows: pd.DataFrame) -> "pd.Series[bool]":
    return rows.get("is_control", pd.Series(False, rows.index)).eq(True)


def _note_on_blanks(curve: pd.DataFrame) -> str:
    count = len(curve) - (curve["mean"] > 0).sum()
    return f" (≤ 0 at {count} of {len(curve)} points)" if count else ""


def _wrapped(label: str, letters: int) -> str:
    """Wrap a label, and keep a slope on the same line as its word."""
    return style.wrapped(label.replace(": slope ", ": slope\0"), letters).replace("\0", " ")
