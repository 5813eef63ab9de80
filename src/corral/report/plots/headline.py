"""The headline figure: regret from exact play to the longest leaps, and its local slope.

`notebooks/headline.ipynb` draws the same figure, from the same tables and with the same notes.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import matplotlib
import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from corral.core import text
from corral.core.errors import UserError
from corral.report.plots import style

LEARNER = ["study", "base_set", "learner"]
RATES = 1 / 2, 2 / 3, 3 / 4, 1.0
STEPS = 3  # from one horizon to the next, that a local slope spans
HEADROOM = 2
WORSE: dict[str, Any] = {"linestyle": (0, (3, 1.5)), "linewidth": 0.9, "alpha": 0.7}
TO_THE_LEFT: dict[str, Any] = {"textcoords": "offset points", "ha": "right", "va": "center"}


def claimed_curves(
    summary: pd.DataFrame,
    checks: pd.DataFrame,
    joined: Mapping[str, str],
    only_claimed: Collection[str] = (),
) -> pd.DataFrame:
    """Return the summary's rows of each learner, with its predicted rate in T if it has one.

    Of the studies in `only_claimed`, a learner with no such rate is left out.

    A study has a `column`, unless it is `joined` to another's. Of a column's learners of one kind,
    all but the one with the least regret are `worse`. `curve` numbers the learners.
    """
    if summary.empty:
        raise UserError("the figure's studies have no rates: for a bake-off, use its own notebook")
    rates = checks[checks["kind"].isin(["rate", "at_most", "at_least"]) & checks["against"].isna()]
    rates = rates[[*LEARNER, "predicted", "log_power", "raw"]].drop_duplicates(LEARNER)
    pruned = summary["study"].isin(only_claimed) & summary["study"].isin(rates["study"])
    others = summary[~pruned & (summary["variant_of"] == "")]
    rows = summary.merge(pd.concat([rates, others[LEARNER]]).drop_duplicates(LEARNER), how="right")
    hosts = {study: host for study, host in joined.items() if host in set(rows["study"])}
    rows = rows.astype(dict.fromkeys(["horizon", "predicted", "log_power", "raw"], float)).assign(
        column=rows["study"].replace(hosts),
        curve=rows.groupby(LEARNER, sort=False).ngroup(),
        exact=rows["simulator"] != "leap",
        worse=False,
    )
    for _, forms in rows.dropna(subset="predicted").groupby(["column", "kind"]):
        shared = forms.groupby("curve")["horizon"].max().min()
        best = forms[forms["horizon"] <= shared].groupby("curve")["mean"].last().idxmin()
        rows.loc[forms.index, "worse"] = forms["curve"] != best
    return rows


def over_root(curves: pd.DataFrame) -> pd.DataFrame:
    """Divide regret by √T, so that √T is flat and each faster rate climbs away from it."""
    regrets = curves[["mean", "low", "high"]]
    scaled = regrets.where(regrets > 0).div(curves["horizon"] ** 0.5, axis=0)
    return curves.assign(scaled=scaled["mean"], low=scaled["low"], high=scaled["high"])


def with_slopes(curves: pd.DataFrame, steps: int = STEPS) -> pd.DataFrame:
    """Add the slope of regret over the last `steps` horizons, and the slope that is predicted.

    Thresholds rise in doublings, so the slopes between neighbours zigzag about that `trend`.
    It belongs at the horizon `middle`, and `local_slope` at the horizon `between`.
    """
    parts = []
    for _, curve in curves.groupby("curve"):
        span = max(1, min(steps, len(curve) - 1))
        log_horizon = curve["horizon"].map(np.log)
        log_regret = curve["mean"].where(curve["mean"] > 0).map(np.log)
        parts.append(
            curve.assign(
                trend=log_regret.diff(span) / log_horizon.diff(span),
                middle=np.exp(log_horizon - log_horizon.diff(span) / 2),
                between=np.exp(log_horizon - log_horizon.diff() / 2),
                predicted_slope=curve["predicted"] + curve["log_power"] / log_horizon,
            )
        )
    return pd.concat(parts)


def regret_limits(curves: pd.DataFrame) -> tuple[float, float]:
    """Return y limits that hold each column's own study. A joined curve may leave by the top."""
    highest = curves["scaled"][curves["study"] == curves["column"]].max()
    ceiling = HEADROOM * (highest if highest > 0 else 1)
    lowest = curves["scaled"].min()
    return min(1, ceiling / 100, lowest / 1.5 if lowest > 0 else 1), ceiling


def name_curves(axes: Axes, curves: pd.DataFrame, palette: Mapping[str, Any]) -> None:
    """Write each learner's name, predicted rate and fitted slope where its curve ends."""
    ends, ceiling = [], axes.get_ylim()[1]
    for _, curve in curves[curves["scaled"] < ceiling].groupby("curve"):
        last = curve.iloc[-1]
        words, colour = last["title"].replace(", ", ",\n"), palette[last["kind"]]
        if pd.notna(last["predicted"]):
            words += "\n" + text.law(last["predicted"], last["log_power"])
            if pd.notna(last["raw"]):
                words += f": raw slope {last['raw']:.2f}"
        later = curves[(curves["curve"] == last["curve"]) & (curves["horizon"] > last["horizon"])]
        if (later["scaled"] >= ceiling).any():  # it leaves by the top, so there is room above it
            point = last["horizon"], last["scaled"]
            axes.annotate(words, point, (-6, 12), color=colour, **TO_THE_LEFT)
        else:
            ends.append(style.End(last["horizon"], last["scaled"], words, colour))
    style.label_ends(axes, ends, matplotlib.rcParams["font.size"])


def mark_multiple(axes: Axes, curves: pd.DataFrame, colour: Any) -> None:
    """Draw an arrow that says how many times its base's regret CORRAL pays at the last horizon."""
    for pair in _beside_corral(curves[curves["kind"].str.startswith("alone:")], curves):
        at, (own, base) = pair.index[-1], pair.iloc[-1]
        arrow = {"arrowstyle": "<->", "color": colour, "linewidth": 0.8}
        axes.annotate("", (at, own), (at, base), arrowprops=arrow)
        times = f"{own / base:.0f}" if own > 10 * base else f"{own / base:.2g}"
        middle = at, own**0.3 * base**0.7
        axes.annotate(f"{times} times\nits base", middle, (-4, 0), color=colour, **TO_THE_LEFT)


def mark_crossings(axes: Axes, curves: pd.DataFrame) -> None:
    """Draw a cross where CORRAL last passes each rival master."""
    for pair in _beside_corral(curves[~curves["kind"].str.startswith("alone:")], curves):
        lead, powers = np.log(pair["own"] / pair["other"]).to_numpy(), np.log2(pair.index)
        if not lead[-1] < 0 < lead.max():
            continue
        before = np.flatnonzero(lead > 0)[-1]
        around = [before + 1, before]
        power = float(np.interp(0, lead[around], powers[around]))
        point = 2**power, float(np.interp(power, powers, pair["own"]))
        axes.plot(*point, "k+", markersize=9, zorder=5)
        early = before < len(lead) / 2  # there the rivals crowd below it, and later above
        offset, side = ((0, 8), "right") if early else ((3, -13), "left")
        words = text.power(2, 2.0 ** round(power))
        axes.annotate(words, point, offset, ha=side, textcoords="offset points")


def key() -> list[Line2D]:
    """Return the legend's entries, which explain the marks and leave the colours to the labels."""
    grey: dict[str, Any] = {"color": "#444444", "linestyle": ""}
    return [
        Line2D([], [], marker="o", label="every round played", **grey),
        Line2D([], [], marker="o", markerfacecolor="white", label="leaping", **grey),
        Line2D([], [], marker="+", markersize=9, label="CORRAL overtakes", **grey),
        Line2D([], [], color="#444444", label="a baseline's worse form", **WORSE),
        Line2D([], [], color="#444444", linestyle=":", label="predicted slope"),
        Line2D([], [], marker=".", alpha=0.4, label="slope between neighbours", **grey),
    ]


@style.themed()
def headline_figure(
    summary: pd.DataFrame,
    checks: pd.DataFrame,
    titles: Sequence[str],
    joined: Mapping[str, str] = {},
    only_claimed: Collection[str] = (),
) -> Figure:
    """Draw a column for each study, with a curve for each learner.

    A study that is `joined` to another is drawn in that one's column.
    """
    curves = with_slopes(over_root(claimed_curves(summary, checks, joined, only_claimed)))
    palette, markers, _ = style.looks(curves["kind"], curves["kind"])
    columns = curves.groupby("column", sort=False)
    figure, grid = style.new_figure(
        2, len(columns), 2.8, 4.4, sharex=True, sharey="row", height_ratios=[2, 1]
    )
    for place, (study, rows) in enumerate(columns):
        top, bottom = grid[:, place]
        best = rows[~rows["worse"]]
        _draw_lines(top, bottom, rows, palette, markers)
        top.set_title(style.title_at(place, titles, str(study)), fontweight="bold")
        top.set(ylabel="worst regret found ÷ √T", ylim=regret_limits(curves))
        bottom.set(xlabel="horizon T", ylabel="local slope of regret", ylim=(0.45, 1.1))
        bottom.set_yticks(RATES, map(text.fraction, RATES))
        style.log_axis(top, "y")
        horizons = sorted(set(rows["horizon"][rows["study"] == study]))
        style.log_axis(bottom, "x", base=2, ticks=horizons[::-3][::-1])
        name_curves(top, best, palette)
        mark_crossings(top, best)
        mark_multiple(top, best, palette.get("corral"))
    figure.legend(handles=key(), loc="outside lower center", ncols=3)
    return style.signed(figure, summary)


def _beside_corral(others: pd.DataFrame, curves: pd.DataFrame) -> list[pd.DataFrame]:
    """Pair CORRAL's `own` regret with each `other` curve's, at the horizons that they share."""
    corral = curves[curves["kind"] == "corral"].dropna(subset="predicted")
    own = corral.set_index("horizon")["scaled"]
    pairs = (
        pd.DataFrame({"own": own, "other": other.set_index("horizon")["scaled"]}).dropna()
        for _, other in others.dropna(subset="predicted").groupby("curve")
    )
    return [pair for pair in pairs if len(pair)]


def _draw_lines(
    top: Axes, bottom: Axes, rows: pd.DataFrame, palette: dict[str, str], markers: dict[str, str]
) -> None:
    best, worse = rows[~rows["worse"]], rows[rows["worse"]]
    colours = {"hue": "kind", "palette": palette, "legend": False}
    lines = colours | {"units": "curve", "estimator": None, "errorbar": None}
    shapes = {"style": "kind", "markers": markers}
    hollow = {"dashes": False, "mfc": "white", "mec": "auto", "mew": 1}
    for axes, x, y in (top, "horizon", "scaled"), (bottom, "middle", "trend"):
        sns.lineplot(best, x=x, y=y, ax=axes, **lines, **shapes, **hollow)
        if len(exact := best[best["exact"]].dropna(subset=y)):
            sns.scatterplot(exact, x=x, y=y, ax=axes, linewidth=0, zorder=3, **colours, **shapes)
    for _, curve in best.groupby("curve"):
        colour = palette[curve["kind"].iloc[0]]
        band = curve["horizon"], curve["low"], curve["high"]
        top.fill_between(*band, color=colour, alpha=0.2, linewidth=0)
    if len(worse):
        sns.lineplot(worse, x="horizon", y="scaled", ax=top, **lines, **WORSE)
    sns.lineplot(best, x="horizon", y="predicted_slope", ax=bottom, linestyle=":", **lines)
    if best["local_slope"].notna().any():
        faint = {"s": 6, "alpha": 0.4, "linewidth": 0}
        sns.scatterplot(best, x="between", y="local_slope", ax=bottom, **faint, **colours)
