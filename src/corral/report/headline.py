"""The headline figure: regret from exact play to the longest leaps, and its local slope."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from corral import text
from corral.plots import style

RATES = {1 / 2: "√T", 2 / 3: "T²ᐟ³", 3 / 4: "T³ᐟ⁴", 1.0: "T"}
LOGARITHMS = {0.0: "", 0.5: " √ln T", 1.0: " ln T"}


def headline_figure(summary: pd.DataFrame, checks: pd.DataFrame, titles: Sequence[str]) -> Figure:
    """A column for each study, with the learners for which it predicts a rate in T."""
    rates = checks[checks["kind"].isin(["rate", "at_most", "at_least"]) & checks["against"].isna()]
    studies = list(rates.groupby("study", sort=False))
    figure, grid = style.new_figure(
        2, len(studies), 2.7, 4.2, sharex=True, sharey="row", height_ratios=[3, 2]
    )
    for place, ((study, predictions), (top, bottom)) in enumerate(
        zip(studies, grid.T, strict=True)
    ):
        rows = summary[summary["study"] == study]
        for check in predictions.to_dict("records"):
            own = (rows["base_set"] == check["base_set"]) & (rows["learner"] == check["learner"])
            _draw_learner(top, bottom, rows[own], check)
        top.set_title(titles[place] if place < len(titles) else str(study), fontweight="bold")
        style.log_axis(top, "y")
        style.log_axis(bottom, "x", base=2, ticks=sorted(set(rows["horizon"])))
        bottom.set(xlabel="horizon T", ylim=(0.42, 1.2))
        bottom.set_yticks(list(RATES), map(text.fraction, RATES))
    grid[0, 0].set_ylabel("worst-case regret")
    grid[1, 0].set_ylabel("slope between neighbours")
    grey: dict[str, Any] = {"color": "#444444", "linestyle": ""}
    keys = [
        Line2D([], [], marker="o", label="every round played", **grey),
        Line2D([], [], marker="o", markerfacecolor="white", label="leaping", **grey),
        Line2D([], [], color="#444444", linestyle=":", label="the slope that theory predicts"),
    ]
    figure.legend(handles=keys, loc="outside lower center", ncols=3)
    return style.signed(figure, summary)


def _draw_learner(top: Axes, bottom: Axes, curve: pd.DataFrame, check: text.Record) -> None:
    (look,) = style.lines([check["learner_kind"]])
    horizons, exact = curve["horizon"].to_numpy(float), (curve["simulator"] == "exact").to_numpy()
    means = curve["mean"].where(curve["mean"] > 0).to_numpy()
    _draw_points(top, horizons, means, exact, look)
    top.fill_between(horizons, curve["low"], curve["high"], color=look["color"], alpha=0.2, lw=0)
    rate, power = check["predicted"], check["log_power"]
    law = RATES.get(rate, f"T^{rate:.3g}") + LOGARITHMS.get(power, f" (ln T)^{power:g}")
    top.annotate(
        f"{curve['title'].iloc[0]}\n{law}: slope {check['raw']:.2f}",
        (horizons[-1], means[-1]),
        xytext=(6, 0),
        textcoords="offset points",
        va="center",
        color=look["color"],
        fontsize=8,
    )

    between = np.sqrt(horizons[1:] * horizons[:-1])
    _draw_points(bottom, between, curve["local_slope"].to_numpy()[1:], exact[1:], look)
    bottom.plot(horizons, rate + power / np.log(horizons), ":", color=look["color"], linewidth=1.2)


def _draw_points(
    axes: Axes, x: np.ndarray, y: np.ndarray, exact: np.ndarray, look: dict[str, Any]
) -> None:
    axes.plot(x, y, markerfacecolor="white", **look)
    axes.plot(x[exact], y[exact], look["marker"], color=look["color"])
