"""Each base's regret against its loss range."""

import pandas as pd
from matplotlib.figure import Figure

from corral.report.plots import style
from corral.report.plots.regret import draw_curves, draw_guides


def stability_figure(stability: pd.DataFrame, titles: list[str]) -> Figure:
    """A panel for each study, or for each of its bases if it has several base sets.

    A cross marks a point that the fit leaves out.
    """
    several = stability.groupby("study")["base_set"].transform("nunique") > 1
    names = stability["title"].str.removesuffix(" alone")
    # A base that is only some other's control is drawn in that one's panel.
    lone = stability.get("is_control", pd.Series(False, stability.index)).eq(True)
    lone &= stability.groupby(["study", "learner"])["base_set"].transform("nunique") == 1
    hosts = names.mask(lone).groupby(stability["study"]).transform("first")
    stability = stability.assign(
        panel=names.mask(lone, hosts).where(several, stability["study"]),
        title=stability["base_set"]
        .mask(lone, names + ", " + stability["base_set"])
        .where(several, names),
        learner=stability["base_set"] + stability["learner"],
    )
    groups = [rows for _, rows in stability.groupby(["study", "panel"], sort=False)]
    figure, panels = style.panels(len(groups), height=3.2, across=3)
    for place, (rows, axes) in enumerate(zip(groups, panels, strict=True)):
        left_out = rows[~rows["fitted"].astype(bool)]
        if len(left_out):
            axes.plot(left_out["loss_range"], left_out["mean"], "kx", ms=7, label="not fitted")
        draw_curves(axes, rows, "loss_range")
        draw_guides(axes, rows, ["1/3", "1/2", "1"], "loss_range")
        given = place < len(titles) and not several.any()
        title = titles[place] if given else rows["panel"].iloc[0]
        axes.set(xlabel="loss range ρ", ylabel="worst-case regret", title=title)
    return style.signed(figure, stability)
