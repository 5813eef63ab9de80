"""Each base's regret against its loss range."""

import pandas as pd
from matplotlib.figure import Figure

from corral.plots import style
from corral.plots.regret import draw_curves, draw_guides


def stability_figure(stability: pd.DataFrame, titles: list[str]) -> Figure:
    """A panel for each study. A cross marks a point that the fit leaves out."""
    groups = [rows for _, rows in stability.groupby("study", sort=False)]
    figure, panels = style.panels(len(groups), height=3.4, across=3)
    for place, (rows, axes) in enumerate(zip(groups, panels, strict=True)):
        left_out = rows[~rows["fitted"].astype(bool)]
        if len(left_out):
            axes.plot(left_out["loss_range"], left_out["mean"], "kx", ms=7, label="not fitted")
        draw_curves(axes, rows.assign(title=rows["title"].str.removesuffix(" alone")), "loss_range")
        draw_guides(axes, rows, ["1/3", "1/2", "1"], "loss_range")
        title = titles[place] if place < len(titles) else rows["study"].iloc[0]
        axes.set(xlabel="loss range ρ", ylabel="worst-case regret", title=title)
    return style.signed(figure, stability)
