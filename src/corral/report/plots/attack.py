"""How an attack works: its losses, above the master's chances and the regret that follows."""

import textwrap

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter

from corral.files import text
from corral.report.plots import style

MOST_LEARNERS = 4
SHADES = ["#117733", "#CC6677", "#332288", "#DDCC77", "#88CCEE", "#AA4499", "#44AA99", "#882255"]


def attack_figure(losses: pd.DataFrame, chances: pd.DataFrame) -> Figure:
    """A column for each of the first few learners, with the masters first."""
    keys = ["base_set", "learner"]
    learners = list(losses.groupby(keys, sort=False))
    learners.sort(key=lambda each: each[1]["kind"].iloc[0].startswith("alone:"))
    shown = learners[:MOST_LEARNERS]
    width, letters = (style.NARROW, 32) if len(shown) > 2 else (style.COLUMN, 44)
    figure, grid = style.new_figure(3, len(shown), 1.5, width, sharex="col")
    for (_, rows), (above, middle, below) in zip(shown, grid.T, strict=True):
        first = rows.iloc[0]
        over = f", over {first['base_set']}" if losses["base_set"].nunique() > 1 else ""
        title = f"{first['title']}{over}, T = {text.power(2, first['horizon'])}"
        above.set_title(textwrap.fill(title, letters))
        _draw_losses(above, rows)
        _draw_chances(middle, chances.merge(rows[keys][:1]))
        regret = rows.drop_duplicates("round")
        below.plot(regret["round"], regret["regret"], color=style.colour(first["kind"]))
        below.set(xlabel="round", ylabel="regret so far")
        final = EngFormatter(sep="", places=1)(regret["regret"].iloc[-1])
        below.set_title(f"Its regret ends at {final}", fontsize=7.5)
        start, end = rows["round"].min(), rows["round"].max()
        style.log_axis(below, "x", 2, [2.0**k for k in range(0, 61, 2) if start <= 2**k <= end])
        below.set_xlim(start, end)
        below.yaxis.set_major_formatter(EngFormatter(sep=""))
    for axes in grid[:, 1:].flat:
        axes.set_ylabel("")
    if len(learners) > len(shown):
        figure.supxlabel(f"The first {len(shown)} of {len(learners)} learners", fontsize=7.5)
    return style.signed(figure, losses)


def _draw_losses(axes: Axes, losses: pd.DataFrame) -> None:
    """Lines get thinner, so that equal losses hide none."""
    lines, several = list(losses.groupby(["context", "arm"])), losses["context"].nunique() > 1
    for place, (_, rows) in enumerate(lines):
        context, arm = rows[["context", "arm"]].iloc[0]
        axes.step(
            *(rows["round"], rows["loss"]),
            color=SHADES[arm % len(SHADES)],
            linestyle=style.DASHES[context % len(style.DASHES)],
            linewidth=3.6 - 2.8 * place / max(1, len(lines) - 1),
            label=f"arm {arm}" + (f", context {context}" if several else ""),
        )
    axes.set(ylabel="mean loss", ylim=(-0.07, 1.07))
    if len(lines) <= len(SHADES):
        axes.legend(ncols=1 + several)


def _draw_chances(axes: Axes, chances: pd.DataFrame) -> None:
    known = chances[chances["probability"] > 0]
    bases = [rows for _, rows in known.groupby("base")]
    for rows, look in zip(
        bases, style.lines(each["base_kind"].iloc[0] for each in bases), strict=True
    ):
        label = style.shown(textwrap.shorten(rows["base_title"].iloc[0], 30))
        look["marker"] = None
        axes.plot(rows["round"], rows["probability"], label=label, **look)
    axes.set_ylabel("chance of a draw")
    if bases:
        axes.set_ylim(max(known["probability"].min(), 0.01 / known["horizon"].max()) / 2, 2)
        style.log_axis(axes, "y")
    else:
        words = "This master shows no `probabilities`."
        axes.text(0.5, 0.5, words, ha="center", transform=axes.transAxes)
    if 0 < len(bases) <= len(SHADES):
        axes.legend()
