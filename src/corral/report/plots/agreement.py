"""The figure that compares leaping with exact play."""

import pandas as pd
import seaborn as sns
from matplotlib.figure import Figure

from corral.core import text
from corral.core.errors import UserError
from corral.report.plots import style

CASE = ["study", "base_set", "learner", "instance", "horizon"]


def named_ratios(agreement: pd.DataFrame) -> pd.DataFrame:
    """Return the ratios, with a `row` and a `name` for each learner, instance and horizon.

    Skipping counts as the tolerance 0.
    """
    ratios = agreement[~agreement["reference"].astype(bool)].fillna({"leap_tolerance": 0})
    if ratios.empty:
        raise UserError("the figure's studies compare no simulators: give them a `cross_check`")
    several = ratios.groupby("study")["base_set"].transform("nunique") > 1
    over = (", over " + ratios["base_set"]).where(several & ~ratios["kind"].str.match("alone:"), "")
    at = ratios["horizon"].map(lambda horizon: f" (T = {text.power(2, horizon)})")
    rows = ratios.groupby(CASE, sort=False).ngroup()
    return ratios.assign(row=rows, name=ratios["title"] + over + at)


@style.themed()
def agreement_figure(agreement: pd.DataFrame, margin: float) -> Figure:
    """Draw a panel for each tolerance, with each mean regret over that of the finest play."""
    last = agreement.groupby("study")["horizon"].transform("max")
    ratios = named_ratios(agreement[agreement["horizon"] == last])
    names = ratios.groupby("row")["name"].first()
    tolerances = sorted(set(ratios["leap_tolerance"]), reverse=True)
    count, height = len(tolerances), 1.2 + 0.17 * len(names)
    figure, grid = style.new_figure(1, count, height, 1.5 + 3 / count, sharex=True, sharey=True)
    for tolerance, axes in zip(tolerances, grid[0], strict=True):
        rows, colour = ratios[ratios["leap_tolerance"] == tolerance], style.colour("corral")
        axes.axvspan(1 - margin, 1 + margin, color=style.ACCEPTED, linewidth=0, zorder=0)
        axes.axvline(1, color="k", linewidth=0.8, zorder=1)
        axes.hlines(rows["row"], rows["low"], rows["high"], color=colour, linewidth=0.9)
        sns.scatterplot(rows, x="ratio", y="row", color=colour, linewidth=0, zorder=3, ax=axes)
        axes.set(
            title=f"tolerance {tolerance:g}" if tolerance else "skipping", xlabel="", ylabel=""
        )
    grid[0, 0].set_yticks(names.index, names)
    grid[0, 0].set_ylim(len(names) - 0.4, -0.6)
    words = f"mean regret, leaping / exact, with 95% interval (grey: within {margin:.0%})"
    figure.supxlabel(words, fontsize="medium")
    return style.signed(figure, agreement[["simulator"]])
