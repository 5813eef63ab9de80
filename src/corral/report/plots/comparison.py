"""Learners side by side at one horizon."""

import math

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import EngFormatter

from corral.files import text
from corral.report.plots import style


def comparison_figure(summary: pd.DataFrame, titles: list[str]) -> Figure:
    """A panel for each study: each master's regret at the longest horizon, with its interval."""
    groups = [
        rows[rows["horizon"] == rows["horizon"].max()]
        for _, rows in summary.groupby("study", sort=False)
    ]
    is_master = ~summary["kind"].str.startswith("alone:")
    masters = summary[is_master].drop_duplicates("learner").set_index("learner")
    looks = dict(zip(masters.index, style.lines(masters["kind"]), strict=True))
    figure, grid = style.new_figure(1, len(groups), 0.9 + 0.2 * len(masters), 2.1, sharey=True)
    for place, (rows, axes) in enumerate(zip(groups, grid[0], strict=True)):
        for row in rows[rows["learner"].isin(looks)].to_dict("records"):
            y, look = masters.index.get_loc(row["learner"]), looks[row["learner"]]
            axes.plot([row["low"], row["high"]], [y, y], color=look["color"], linewidth=1.2)
            axes.plot(row["mean"], y, **look | {"linestyle": ""})
        alone = rows[~rows["learner"].isin(looks)]
        if len(alone):
            axes.axvline(alone["mean"].min(), color=style.GUIDE, linestyle="--", linewidth=0.8)
        axes.grid(axis="y", color="#eeeeee")
        if (rows["low"] > 0).all():
            style.log_axis(axes, "x")
        axes.xaxis.set_major_formatter(EngFormatter(sep=""))
        axes.set_xlabel(f"regret at T = {text.power(2, rows['horizon'].max())}")
        axes.set_title(titles[place] if place < len(titles) else rows["study"].iloc[0])
    grid[0, 0].set_yticks(range(len(masters)), masters["title"])
    grid[0, 0].invert_yaxis()
    key = Line2D([], [], color=style.GUIDE, linestyle="--", label="the best base alone")
    figure.legend(handles=[key], loc="outside lower center")
    return style.signed(figure, summary)


def published_figure(checks: pd.DataFrame) -> Figure:
    """A panel for each study: the published mean and ours, each with two standard errors."""
    groups = list(checks[checks["kind"] == "matches"].groupby("study", sort=False))
    across = min(4, max(1, len(groups)))
    down = max(1, math.ceil(len(groups) / across))
    figure, grid = style.new_figure(down, across, height=2.1, width=2.1, sharey=True)
    for spare in grid.flat[len(groups) :]:
        spare.axis("off")
    if not groups:
        figure.supxlabel("No verdict: these runs are not\nat the published horizon.", fontsize=8)
        return figure
    for (study, rows), axes in zip(groups, grid.flat, strict=False):
        for y, row in enumerate(rows.to_dict("records")):
            look = style.lines([row["learner_kind"]])[0] | {"linestyle": "", "linewidth": 1}
            axes.errorbar(row["theirs"], y - 0.17, xerr=row["theirs_error"], fmt="k|", linewidth=1)
            axes.errorbar(row["ours"], y + 0.17, xerr=row["ours_error"], **look)
        axes.set_yticks(range(len(rows)), rows["learner"])
        axes.set(title=str(study), xlabel="regret ± 2 standard errors", xlim=(0, None))
    grid[0, 0].invert_yaxis()
    keys = [
        Line2D([], [], color="k", marker="|", label="published (upper)"),
        Line2D([], [], color=style.colour("corral"), marker="o", label="ours (lower, in colour)"),
    ]
    figure.legend(handles=keys, loc="outside lower center", ncols=2)
    return style.signed(figure, checks)
