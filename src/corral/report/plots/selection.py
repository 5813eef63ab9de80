"""Model selection: how near each master stays to the best model, against its η."""

import pandas as pd
from matplotlib.figure import Figure

from corral.files import text
from corral.report.plots import style


def selection_figure(instances: pd.DataFrame) -> Figure:
    """At the longest horizon, each swept master's largest ratio to the best base alone."""
    rows = instances[instances["horizon"] == instances["horizon"].max()]
    alone = rows["kind"].str.startswith("alone:")
    best = rows["instance"].map(rows[alone].groupby("instance")["mean"].min())
    rows = rows.assign(ratio=rows["mean"] / best)
    titles = rows.set_index("learner")["title"].to_dict()
    figure, (axes,) = style.panels(1, height=3.7)
    groups = list(rows.dropna(subset="swept").groupby("variant_of", sort=False))
    looks = style.lines(swept["kind"].iloc[0] for _, swept in groups)
    for (label, swept), look in zip(groups, looks, strict=True):
        worst = swept.groupby("swept")["ratio"].max()
        axes.plot(worst, label=style.shown(f"{titles[label]}: {worst.min():.1f} at best"), **look)
    single = rows[alone].groupby("learner")["ratio"].max().min()
    axes.axhline(single, color="k", ls=":", lw=1, label=f"the best single model: {single:.1f}")
    style.log_axis(axes, "y")
    ticks = {2.0**power for power in range(-64, 1)} & set(rows["swept"])
    style.log_axis(axes, "x", base=2, ticks=sorted(ticks or set(rows["swept"].dropna())))
    axes.set(xlabel="the master's η", ylabel="worst ratio to the best model's regret")
    axes.set_title(f"Model selection, at T = {text.power(2, rows['horizon'].max())}")
    style.legend_below(axes)
    return style.signed(figure, rows)
