"""The headline figure: regret from exact play to the longest leaps, and its local slope."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from corral.files import text
from corral.report.plots import style

RATES = 1 / 2, 2 / 3, 3 / 4, 1.0
STEPS = 3  # from one horizon to the next, that a local slope spans
HEADROOM = 2
WORSE: dict[str, Any] = {"linestyle": (0, (3, 1.5)), "linewidth": 0.9, "alpha": 0.7}


def headline_figure(
    summary: pd.DataFrame,
    checks: pd.DataFrame,
    titles: Sequence[str],
    joined: Mapping[str, str] = {},
) -> Figure:
    """A column for each study, with the learners for which it predicts a rate in T.

    A study that is `joined` to another is drawn in that one's column.
    """
    rates = checks[checks["kind"].isin(["rate", "at_most", "at_least"]) & checks["against"].isna()]
    studies = list(rates.groupby(rates["study"].replace(dict(joined)), sort=False))
    figure, grid = style.new_figure(
        2, len(studies), 2.8, 4.4, sharex=True, sharey="row", height_ratios=[2, 1]
    )
    whole = summary[~summary["study"].isin(joined) & (summary["variant_of"] == "")]
    ceiling = HEADROOM * _scaled(whole).max()
    for place, ((study, predictions), (top, bottom)) in enumerate(
        zip(studies, grid.T, strict=True)
    ):
        rows, best = summary[summary["study"] == study], {}
        for kind, forms in predictions.groupby("learner_kind", sort=False):
            (best[kind], check), *worse = _best_first(summary, forms)
            _draw_regret(top, best[kind], check, ceiling)
            _draw_slopes(bottom, best[kind], check)
            for curve, _ in worse:
                _draw_worse_form(top, curve)
        _compare(top, best)
        top.set_title(titles[place] if place < len(titles) else str(study), fontweight="bold")
        top.set_ylim(min(1, ceiling / 100), ceiling)
        style.log_axis(top, "y")
        style.log_axis(bottom, "x", base=2, ticks=sorted(set(rows["horizon"]))[::-3][::-1])
        bottom.set(xlabel="horizon T", ylim=(0.45, 1.1))
        bottom.set_yticks(list(RATES), map(text.fraction, RATES))
    grid[0, 0].set_ylabel("worst regret found ÷ √T")
    grid[1, 0].set_ylabel("local slope of regret")
    grey: dict[str, Any] = {"color": "#444444", "linestyle": ""}
    handles = [
        Line2D([], [], marker="o", label="every round played", **grey),
        Line2D([], [], marker="o", markerfacecolor="white", label="leaping", **grey),
        Line2D([], [], marker="+", markersize=9, label="CORRAL overtakes", **grey),
        Line2D([], [], color="#444444", label="a baseline's worse form", **WORSE),
        Line2D([], [], color="#444444", linestyle=":", label="predicted slope"),
        Line2D([], [], marker=".", alpha=0.4, label="slope between neighbours", **grey),
    ]
    figure.legend(handles=handles, loc="outside lower center", ncols=3)
    return style.signed(figure, summary)


def _best_first(
    summary: pd.DataFrame, checks: pd.DataFrame
) -> list[tuple[pd.DataFrame, text.Record]]:
    """Each check with its learner's curve, by their regrets at the last horizon that all reach."""
    names = checks[["study", "base_set", "learner"]]
    curves = [summary.merge(names[place : place + 1]) for place in range(len(names))]
    shared = min(curve["horizon"].max() for curve in curves)
    forms = zip(curves, checks.to_dict("records"), strict=True)
    return sorted(forms, key=lambda form: form[0]["mean"][form[0]["horizon"] <= shared].iloc[-1])


def _draw_regret(axes: Axes, curve: pd.DataFrame, check: text.Record, ceiling: float) -> None:
    """Regret over √T, so that √T is flat and each faster rate climbs away from it."""
    (look,) = style.lines([check["learner_kind"]])
    horizons = curve["horizon"].to_numpy(float)
    means, low, high = (
        curve[column].where(curve[column] > 0).to_numpy() / np.sqrt(horizons)
        for column in ("mean", "low", "high")
    )
    _draw_points(axes, horizons, means, (curve["simulator"] != "leap").to_numpy(), look)
    axes.fill_between(horizons, low, high, color=look["color"], alpha=0.2, linewidth=0)
    law = text.law(check["predicted"], check["log_power"])
    last = max(np.flatnonzero(means < ceiling), default=0)
    at_end = last == len(means) - 1  # or else it has left by the top, and there is room above it
    name = curve["title"].iloc[0].replace(", ", ",\n")
    axes.annotate(
        f"{name}\n{law}: raw slope {check['raw']:.2f}",
        (horizons[last], means[last]),
        xytext=(7, 9 * name.count("\n")) if at_end else (-6, 12),
        ha="left" if at_end else "right",
        textcoords="offset points",
        va="center",
        color=look["color"],
        fontsize=8.5,
    )


def _scaled(curve: pd.DataFrame) -> "pd.Series[float]":
    means = curve.set_index(curve["horizon"].astype(float))["mean"]
    return means.where(means > 0).div(np.sqrt(means.index.to_numpy(float)))


def _draw_worse_form(axes: Axes, curve: pd.DataFrame) -> None:
    axes.plot(_scaled(curve), color=style.colour(curve["kind"].iloc[0]), **WORSE)


def _compare(axes: Axes, curves: Mapping[Any, pd.DataFrame]) -> None:
    """How many times its base's regret CORRAL pays, and where it last passes each rival."""
    if "corral" not in curves:
        return
    own, colour = _scaled(curves["corral"]), style.colour("corral")
    note: dict[str, Any] = {"textcoords": "offset points", "color": colour, "fontsize": 8}
    for kind, curve in curves.items():
        other = _scaled(curve)
        lead = (own / other).dropna().map(np.log)
        if kind.startswith("alone:") and len(lead):
            at = lead.index[-1]
            arrow = {"arrowstyle": "<->", "color": colour, "linewidth": 0.8}
            axes.annotate("", (at, own[at]), (at, other[at]), arrowprops=arrow)
            middle, words = (
                (at, own[at] ** 0.3 * other[at] ** 0.7),
                f"{own[at] / other[at]:.0f} times\nits base",
            )
            axes.annotate(words, middle, (-4, 0), ha="right", va="center", **note)
        elif len(lead) and lead.iloc[-1] < 0 < lead.max():
            before = np.flatnonzero(lead > 0)[-1]
            pair = lead.iloc[before : before + 2][::-1]
            power = float(np.interp(0, pair, np.log2(pair.index.to_numpy())))
            point = 2**power, float(np.interp(power, np.log2(own.index.to_numpy()), own))
            axes.plot(*point, "k+", markersize=9, zorder=5)
            words = text.power(2, 2.0 ** round(power))
            early = before < len(lead) / 2  # there the rivals crowd below it, and later above
            offset, side = ((0, 8), "right") if early else ((3, -13), "left")
            axes.annotate(words, point, offset, ha=side, textcoords="offset points")


def _draw_slopes(axes: Axes, curve: pd.DataFrame, check: text.Record) -> None:
    """Thresholds rise in doublings, so the slopes between neighbours zigzag about the trend."""
    (look,) = style.lines([check["learner_kind"]])
    horizons, exact = curve["horizon"].to_numpy(float), (curve["simulator"] != "leap").to_numpy()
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
