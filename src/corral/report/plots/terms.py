"""The theorem's last two terms, each where it binds."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from corral.analysis import theorem
from corral.files import text
from corral.report.plots import style

LOOKS = style.MEASURED, style.CONTROL


def terms_figure(regret: pd.DataFrame, summary: pd.DataFrame, checks: pd.DataFrame) -> Figure:
    """The ratio that a `bound` check and a `guarantee` check measure, at every horizon."""
    figure, (left, right) = style.panels(2, height=3.3)
    bound, guarantee = (checks[checks["kind"] == kind].iloc[0] for kind in ("bound", "guarantee"))
    pairs = (bound["learner"], bound["subject"]), (bound["control_learner"], bound["control"])
    for (label, title), look in zip(pairs, LOOKS, strict=True):
        runs = regret[regret["learner"] == label]
        left.plot(theorem.bound_used(runs).groupby(runs["horizon"]).max(), label=title, **look)

    alone = summary[summary["kind"].str.startswith("alone:")].set_index("horizon")["mean"]
    runs = regret[regret["learner"] == guarantee["learner"]]
    for alpha, look in zip((guarantee["alpha"], 0), LOOKS, strict=True):
        title = f"with ρ^α·R, at α = {text.fraction(alpha)}" if alpha else "with R in its place"
        right.plot(_used(runs, alone, alpha), label=title, **look)
    _finish(left, regret, "The negative term", "left side / right side, at the worst run")
    _finish(right, regret, "The base's term", "regret / bound, on the worst instance")
    return style.signed(figure, regret)


def _used(runs: pd.DataFrame, alone: "pd.Series[float]", alpha: float) -> "pd.Series[float]":
    means = theorem.guarantee_terms(runs, alpha).groupby([runs["horizon"], runs["instance"]]).mean()
    right = means["master"] + means["factor"].mul(alone, level="horizon")
    return (means["left"] / right).groupby("horizon").max()


def _finish(axes: Axes, regret: pd.DataFrame, title: str, ylabel: str) -> None:
    axes.axhline(1, color="k", linewidth=0.8, label="the theorem fails above this")
    style.log_axis(axes, "y")
    style.log_axis(axes, "x", base=2, ticks=np.unique(regret["horizon"]))
    axes.set(xlabel="horizon T", ylabel=ylabel, title=title)
    style.legend_below(axes)
