"""The figure of a bake-off over many data sets."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from corral.analysis.bakeoff import BEST, DEFAULT, MEDIAN
from corral.core.errors import UserError
from corral.report.plots import style

EXCESS = "more mistakes than the best base, per 100 rows"
YARDSTICKS = {BEST: ("#000000", "s"), DEFAULT: ("#555555", "P"), MEDIAN: (style.GUIDE, "d")}


class Standings(NamedTuple):
    """A bake-off's tables, with `excess`, `low` and `high` in mistakes per 100 rows."""

    order: pd.DataFrame  # the main band's entrants over whole passes, best first
    net_wins: pd.DataFrame  # sets won less sets lost, of each row against each column
    by_rows: pd.DataFrame  # at each listed horizon, whose rank is its `place`
    by_bases: pd.DataFrame  # over whole passes, in bands whose size has the rank `place`


def shaped(standings: pd.DataFrame, wins: pd.DataFrame) -> Standings:
    if standings.empty:
        raise UserError("the figure's study is no bake-off: give it `bakeoff: true`")
    standings = standings.assign(**{key: 100 * standings[key] for key in ("excess", "low", "high")})
    in_band = standings["base_set"] == wins["base_set"].iloc[0]
    is_whole = standings["listed_horizon"] == standings["listed_horizon"].max()
    order = standings[in_band & is_whole].sort_values("excess", kind="stable", ignore_index=True)
    net = wins.assign(net=wins["wins"] - wins["losses"])
    matrix = net.pivot(index="entrant", columns="than", values="net")
    # The lower panels follow the entrants that also play other bands.
    sided = set(standings["entrant"][~in_band]) & set(order["entrant"])
    followed = standings["entrant"].isin(sided or order["entrant"])
    by_rows = standings[in_band & (followed | standings["entrant"].isin([DEFAULT, MEDIAN]))]
    by_bases = standings[is_whole & followed & (standings["kind"] != "yardstick")]
    return Standings(
        order,
        matrix.reindex(index=order["entrant"], columns=order["entrant"]),
        by_rows.assign(place=by_rows["listed_horizon"].rank(method="dense") - 1),
        by_bases.assign(place=by_bases["bases"].rank(method="dense") - 1),
    )


def looks(standings: pd.DataFrame) -> tuple[dict[str, str], dict[str, str], dict[str, Any]]:
    """Return seaborn's `palette`, `markers` and `dashes` for the entrants."""
    masters = standings[standings["kind"] != "yardstick"]
    palette, markers, dashes = style.looks(masters["entrant"], masters["kind"])
    for name, (colour, marker) in YARDSTICKS.items():
        palette[name], markers[name], dashes[name] = colour, marker, ()
    return palette, markers, dashes


@style.themed()
def bakeoff_figure(standings: pd.DataFrame, wins: pd.DataFrame) -> Figure:
    """Draw who is ahead over whole passes, and below it how that changes with rows and bases."""
    tables, (palette, markers, dashes) = shaped(standings, wins), looks(standings)
    look: dict[str, Any] = {"hue": "entrant", "style": "entrant"}
    look |= {"palette": palette, "markers": markers}
    top = 0.9 + 0.19 * len(tables.order)
    figure, _ = style.new_figure(1, 1, top + 2.7, width=8.2)
    figure.clear()
    above, below = figure.subfigures(2, 1, height_ratios=[top, 2.7], squeeze=False).flat
    left, right = above.subplots(1, 2, width_ratios=[1, 1.25])
    _draw_excess(left, tables.order, look)
    _draw_matrix(right, tables.net_wins, wins["sets"].max())
    by_rows, by_bases = below.subplots(1, 2, sharey=True)
    lines = look | {"dashes": dashes, "markeredgecolor": "auto"}
    for axes, rows in (by_rows, tables.by_rows), (by_bases, tables.by_bases):
        if len(rows):
            sns.lineplot(rows, x="place", y="excess", errorbar=None, ax=axes, **lines)
    for row in tables.order[tables.order["entrant"].isin([DEFAULT, MEDIAN])].to_dict("records"):
        by_bases.axhline(row["excess"], color=palette[row["entrant"]])
    horizons = sorted(set(tables.by_rows["listed_horizon"]))
    by_rows.set_xticks(range(len(horizons)), [*(f"{each:,}" for each in horizons[:-1]), "all"])
    by_rows.set(title="With fewer rows", xlabel="rows played", ylabel="more mistakes, per 100 rows")
    by_rows.set_ylim(bottom=min(0, by_rows.get_ylim()[0]))
    sizes = sorted(set(tables.by_bases["bases"]))
    by_bases.set_xticks(range(len(sizes)), map(str, sizes))
    by_bases.set(title="With fewer or more bases", xlabel="bases under the master")
    entries = style.take_legends([by_rows, by_bases])
    titles = dict(zip(standings["entrant"], standings["title"].map(style.shown), strict=True))
    below.legend(entries.values(), map(titles.get, entries), loc="outside right center")
    return style.signed(figure, standings)


def _draw_excess(axes: Axes, order: pd.DataFrame, look: dict[str, Any]) -> None:
    colours = order["entrant"].map(look["palette"])
    axes.hlines(order.index, order["low"], order["high"], colors=list(colours))
    dots = look | {"s": 36, "linewidth": 0, "legend": False, "zorder": 3}
    sns.scatterplot(order, x="excess", y=order.index, ax=axes, **dots)
    names = [f"{title}  {place:2}" for place, title in enumerate(order["title"], 1)]
    axes.set_yticks(order.index, names)
    axes.grid(axis="y", color="#eeeeee")
    axes.set_title(f"Mean over {order['sets'].max()} data sets, with 95% intervals")
    axes.set(xlabel=EXCESS, ylabel="", ylim=(len(order) - 0.5, -0.5))


def _draw_matrix(axes: Axes, net_wins: pd.DataFrame, most: int) -> None:
    shades = {"cmap": "RdBu", "vmin": -most, "vmax": most, "cbar": False, "linewidths": 0.5}
    numbers = {"annot": True, "fmt": ".0f", "annot_kws": {"fontsize": 6.5}}
    sns.heatmap(net_wins, xticklabels=False, yticklabels=False, ax=axes, **shades, **numbers)
    places = np.arange(len(net_wins))
    axes.set_xticks(places + 0.5, map(str, places + 1))
    axes.tick_params(length=0)
    axes.set_title("Sets won less sets lost (blue: the row is better)")
    axes.set(xlabel="the rival, by its number", ylabel="")
