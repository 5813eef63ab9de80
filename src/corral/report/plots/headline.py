"""The headline figure: regret from exact play to the longest leaps, and its local slope."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from corral.files import text
from corral.report.plots import style

RATES = {1 / 2: "√T", 2 / 3: "T²ᐟ³", 3 / 4: "T³ᐟ⁴", 1.0: "T"}
STEPS = 3  # from one horizon to the next, that a local slope spans
LOGARITHMS = {0.0: "", 0.5: " √ln T", 1.0: " ln T"}


def headline_figure(summary: pd.DataFrame, checks: pd.DataFrame, titles: Sequence[str]) -> Figure:
    """A column for each study, with the learners for which it predicts a rate in T."""
    rates = checks[checks["kind"].isin(["rate", "at_most", "at_least"]) & checks["against"].isna()]
    studies = list(rates.groupby("study", sort=False))
    figure, grid = style.new_figure(
        2, len(studies), 2.6, 4.0, sharex=True, sharey="row", height_ratios=[3, 2]
    )
    for place, ((study, predictions), (top, bottom)) in enumerate(
        zip(studies, grid.T, strict=True)
    ):
        rows = summary[summary["study"] == study]
        for check in predictions.to_dict("records"):
            own = (rows["base_set"] == check["base_set"]) & (rows["learner"] == check["learner"])
            _draw_regret(top, rows[own], check)
            _draw_slopes(bottom, rows[own], check)
        top.set_title(titles[place] if place < len(titles) else str(study), fontweight="bold")
        style.log_axis(top, "y")
        style.log_axis(bottom, "x", base=2, ticks=sorted(set(rows["horizon"]))[::-3][::-1])
        bottom.set(xlabel="horizon T", ylim=(0.45, 1.1))
        bottom.set_yticks(list(RATES), map(text.fraction, RATES))
    grid[0, 0].set_ylabel("worst-case regret ÷ √T")
    grid[1, 0].set_ylabel("local slope of regret")
    grey: dict[str, Any] = {"color": "#444444", "linestyle": ""}
    keys = [
        Line2D([], [], marker="o", label="every round played", **grey),
        Line2D([], [], marker="o", markerfacecolor="white", label="leaping", **grey),
        Line2D([], [], color="#444444", linestyle=":", label="predicted slope"),
        Line2D([], [], marker=".", alpha=0.4, label="slope between neighbours", **grey),
    ]
    figure.legend(handles=keys, loc="outside lower center", ncols=4)
    return style.signed(figure, summary)


def _draw_regret(axes: Axes, curve: pd.DataFrame, check: text.Record) -> None:
    """Regret over √T, so that √T is flat and each faster rate climbs away from it."""
    (look,) = style.lines([check["learner_kind"]])
    horizons = curve["horizon"].to_numpy(float)
    means, low, high = (
        curve[column].where(curve[column] > 0).to_numpy() / np.sqrt(horizons)
        for column in ("mean", "low", "high")
    )
    _draw_points(axes, horizons, means, (curve["simulator"] == "exact").to_numpy(), look)
    axes.fill_between(horizons, low, high, color=look["color"], alpha=0.2, linewidth=0)
    rate, power = check["predicted"], check["log_power"]
    law = RATES.get(rate, f"T^{rate:.3g}") + LOGARITHMS.get(power, f" (ln T)^{power:g}")
    axes.annotate(
        f"{curve['title'].iloc[0]}\n{law}: measured {check['raw']:.2f}",
        (horizons[-1], means[-1]),
        xytext=(7, 0),
        textcoords="offset points",
        va="center",
        color=look["color"],
        fontsize=8.5,
    )


def _draw_slopes(axes: Axes, curve: pd.DataFrame, check: text.Record) -> None:
    """Thresholds rise in doublings, so the slopes between neighbours zigzag about the trend."""
    (look,) = style.lines([check["learner_kind"]])
    horizons, exact = curve["horizon"].to_numpy(float), (curve["simulator"] == "exact").to_numpy()
    between = np.sqrt(horizons[1:] * horizons[:-1])
    axes.plot(between, curve["local_slope"].iloc[1:], ".", color=look["color"], alpha=0.4, ms=3)
    steps = min(STEPS, len(horizons) - 1)
    logs = np.log(curve[["horizon", "mean"]].where(curve["mean"] > 0).to_numpy(float).T)
    run, rise = logs[:, steps:] - logs[:, :-steps]
    _draw_points(axes, np.exp(logs[0, steps:] - run / 2), rise / run, exact[steps:], look)
    predicted = check["predicted"] + check["log_power"] / np.log(horizons)
    axes.plot(horizons, predicted, ":", color=look["color"], linewidth=1.2)


def _draw_points(
    axes: Axes, x: np.ndarray, y: np.ndarray, exact: np.ndarray, look: dict[str, Any]
) -> None:
    axes.plot(x, y, markerfacecolor="white", **look)
    axes.plot(x[exact], y[exact], look["marker"], color=look["color"])
