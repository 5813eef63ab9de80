"""Figures for the talk's two open problems."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from corral.analysis import tables
from corral.plots import style
from corral.plots.regret import draw_curves, draw_guides


def frontier_figure(checks: pd.DataFrame) -> Figure:
    """Each η's exponent over a √T base, against its exponent over a T^(2/3) base."""
    fast, slow = (rows.set_index("learner") for _, rows in checks.groupby("study", sort=False))
    slow = slow.loc[fast.index]
    figure, (axes,) = style.panels(1, height=3.6)
    colour = style.colour("corral")
    axes.plot(fast["predicted"], slow["predicted"], "k|-", lw=0.8, label="the bound (e, 1 − e/2)")
    axes.plot(1 / 2, 2 / 3, "k*", markersize=7, label="the bases' own rates")
    errors = [
        [each["measured"] - each["low"], each["high"] - each["measured"]] for each in (fast, slow)
    ]
    measured: dict[str, Any] = {
        "fmt": "o-",
        "color": colour,
        "linewidth": 1,
        "label": "measured, logs removed",
    }
    axes.errorbar(fast["measured"], slow["measured"], xerr=errors[0], yerr=errors[1], **measured)
    axes.plot(fast["raw"], slow["raw"], "o:", color=colour, mfc="white", lw=1, label="raw slopes")
    for name, x, y in zip(fast["subject"], fast["measured"], slow["measured"], strict=True):
        axes.annotate(name, (x, y), xytext=(-3, -11), textcoords="offset points", fontsize=7)
    axes.set(xlabel="exponent over a base of rate 1/2", ylabel="exponent over a base of rate 2/3")
    axes.set_title("One η = T^(−e) must serve both bases")
    style.legend_below(axes, columns=2)
    return figure


def many_bases_figure(regret: pd.DataFrame, summary: pd.DataFrame) -> Figure:
    """Worst-case regret against the number of bases M, beside √M and ln M."""
    names = summary.drop_duplicates(tables.LEARNER)[[*tables.LEARNER, "kind", "title"]]
    swept = tables.along(regret, "arms")
    rows = (
        tables.summarise(swept)
        .merge(names)
        .merge(tables.fit_all(swept)[[*tables.LEARNER, "exponent"]])
    )
    figure, (axes,) = style.panels(1, height=3.2)
    counts = np.sort(rows["horizon"].unique())
    start = rows["mean"][rows["horizon"] == counts[0]].median()
    axes.plot(counts, start * np.log(counts) / np.log(counts[0]), "k--", lw=1, label="∝ ln M")
    draw_curves(axes, rows)
    draw_guides(axes, rows, ["1/2"])
    axes.set(xlabel="number of bases M", ylabel="worst-case regret")
    axes.set_title(f"Fixed-arm bases, at T = {style.power(2, regret['horizon'].max())}")
    return figure
