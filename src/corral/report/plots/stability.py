"""The figure of each base's regret against its loss range."""

import pandas as pd
from matplotlib.figure import Figure

from corral.core.errors import UserError
from corral.report.plots import style
from corral.report.plots.regret import draw_curves, draw_guides, is_control

PANEL = ["study", "panel"]


def in_panels(stability: pd.DataFrame) -> pd.DataFrame:
    """Assign a `panel` to each study, or to each of its bases if it has several base sets.

    `title` and `learner` then tell a panel's curves apart, and `base` is the learner's own label.
    """
    if stability.empty:
        raise UserError("the figure's studies measure no stability: give them `loss_ranges`")
    several = _has_several_sets(stability)
    names = stability["title"].str.removesuffix(" alone")
    # A base that is only some other's control is drawn in that one's panel.
    lone = is_control(stability)
    lone &= stability.groupby(["study", "learner"])["base_set"].transform("nunique") == 1
    hosts = names.mask(lone).groupby(stability["study"]).transform("first").fillna(names)
    titles = stability["base_set"].mask(lone, names + ", " + stability["base_set"])
    return stability.assign(
        panel=names.mask(lone, hosts).where(several, stability["study"]),
        title=titles.where(several, names),
        base=stability["learner"],
        learner=stability["base_set"] + stability["learner"],
    )


@style.themed()
def stability_figure(stability: pd.DataFrame, titles: list[str]) -> Figure:
    """Draw regret against the loss range. A cross marks a point that the fit leaves out."""
    groups = [rows for _, rows in in_panels(stability).groupby(PANEL, sort=False)]
    titles = [] if _has_several_sets(stability).any() else titles
    figure, panels = style.panels(len(groups), height=3.2, across=3)
    for place, (rows, axes) in enumerate(zip(groups, panels, strict=True)):
        left_out = rows[~rows["fitted"].astype(bool)]
        if len(left_out):
            axes.plot(left_out["loss_range"], left_out["mean"], "kx", ms=7, label="not fitted")
        draw_curves(axes, rows, "loss_range")
        draw_guides(axes, rows, ["1/3", "1/2", "1"], "loss_range")
        title = style.title_at(place, titles, rows["panel"].iloc[0])
        axes.set(xlabel="loss range ρ", ylabel="worst-case regret", title=title)
    return style.signed(figure, stability)


def _has_several_sets(stability: pd.DataFrame) -> "pd.Series[bool]":
    return stability.groupby("study")["base_set"].transform("nunique") > 1
