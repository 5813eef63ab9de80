"""The figure of an attack: its losses, the master's probabilities, and the regret that follows."""

import textwrap

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter

from corral.analysis.regrets import LEARNER
from corral.core import text
from corral.core.errors import UserError
from corral.report.plots import style

MOST_LEARNERS = 4
SHADES = ["#117733", "#CC6677", "#332288", "#DDCC77", "#88CCEE", "#AA4499", "#44AA99", "#882255"]


def attacked(losses: pd.DataFrame) -> list[pd.DataFrame]:
    """Return each learner's rows, with the masters first."""
    if losses.empty:
        raise UserError(
            "there is no attack to draw: the study needs an adversary, "
            "such as `environment: {kind: worst_phases}`"
        )
    learners = [rows for _, rows in losses.groupby(LEARNER, sort=False)]
    return sorted(learners, key=lambda rows: rows["kind"].iloc[0].startswith("alone:"))


def arm_names(losses: pd.DataFrame) -> "pd.Series[str]":
    names = "arm " + losses["arm"].astype(str)
    if losses["context"].nunique() > 1:
        return names + ", context " + losses["context"].astype(str)
    return names


def known_chances(chances: pd.DataFrame, rows: pd.DataFrame) -> pd.DataFrame:
    """Return the positive probabilities of the learner of `rows`. A base alone has none."""
    if chances.empty:
        return chances
    own = chances.merge(rows[LEARNER].head(1))
    return own[own["probability"] > 0]


def chance_axis(axes: Axes, known: pd.DataFrame) -> None:
    """Make the y axis logarithmic, down to where a base would hardly be drawn in 100 runs."""
    if len(known):
        axes.set_ylim(max(known["probability"].min(), 0.01 / known["horizon"].max()) / 2, 2)
        style.log_axis(axes, "y")
    else:
        axes.text(0.5, 0.5, "no chances to show", ha="center", transform=axes.transAxes)
        axes.set_yticks([])


def round_axis(axes: Axes, rounds: "pd.Series[int]") -> None:
    """Make the x axis logarithmic, with about four ticks that end at the last round."""
    first, last = np.ceil(np.log2(max(1, rounds.min()))), np.floor(np.log2(rounds.max()))
    step = max(1, np.ceil((last - first) / 4))
    style.log_axis(axes, "x", 2, 2 ** np.arange(last, first - 1, -step)[::-1])
    axes.set_xlim(rounds.min(), rounds.max())


@style.themed()
def attack_figure(losses: pd.DataFrame, chances: pd.DataFrame) -> Figure:
    """Draw a column for each of the first few learners, with the masters first."""
    learners = attacked(losses)
    shown = learners[:MOST_LEARNERS]
    width, letters = (style.NARROW, 32) if len(shown) > 2 else (style.COLUMN, 44)
    figure, grid = style.new_figure(3, len(shown), 1.5, width, sharex="col")
    for rows, (above, middle, below) in zip(shown, grid.T, strict=True):
        first = rows.iloc[0]
        over = f", over {first['base_set']}" if losses["base_set"].nunique() > 1 else ""
        title = f"{first['title']}{over}, T = {text.power(2, first['horizon'])}"
        above.set_title(textwrap.fill(title, letters))
        _draw_losses(above, rows)
        _draw_probabilities(middle, known_chances(chances, rows))
        regret = rows.drop_duplicates("round")
        style.line(below, regret["round"], regret["regret"], color=style.colour(first["kind"]))
        below.set(xlabel="round", ylabel="regret so far")
        final = EngFormatter(sep="", places=1)(regret["regret"].iloc[-1])
        below.set_title(f"Its regret ends at {final}", fontsize=7.5)
        round_axis(below, rows["round"])
        below.yaxis.set_major_formatter(EngFormatter(sep=""))
    for axes in grid[:, 1:].flat:
        axes.set_ylabel("")
    if len(learners) > len(shown):
        figure.supxlabel(f"The first {len(shown)} of {len(learners)} learners", fontsize=7.5)
    return style.signed(figure, losses)


def _draw_losses(axes: Axes, losses: pd.DataFrame) -> None:
    """Draw each arm's mean loss. Later lines are thinner, so that equal losses hide none."""
    lines = list(losses.assign(name=arm_names(losses)).groupby(["context", "arm"]))
    for place, (_, rows) in enumerate(lines):
        context, arm, name = rows[["context", "arm", "name"]].iloc[0]
        look = {
            "drawstyle": "steps-pre",
            "color": SHADES[arm % len(SHADES)],
            "linestyle": style.DASHES[context % len(style.DASHES)],
            "linewidth": 3.6 - 2.8 * place / max(1, len(lines) - 1),
        }
        style.line(axes, rows["round"], rows["loss"], name, **look)
    axes.set(ylabel="mean loss", ylim=(-0.07, 1.07))
    if len(lines) <= len(SHADES):
        axes.legend(ncols=min(2, losses["context"].nunique()))


def _draw_probabilities(axes: Axes, known: pd.DataFrame) -> None:
    bases = [rows for _, rows in known.groupby("base")] if len(known) else []
    looks = style.lines(rows["base_kind"].iloc[0] for rows in bases)
    for rows, look in zip(bases, looks, strict=True):
        label = style.shown(textwrap.shorten(rows["base_title"].iloc[0], 30))
        style.line(axes, rows["round"], rows["probability"], label, **look | {"marker": ""})
    axes.set_ylabel("chance of a draw")
    chance_axis(axes, known)
    if 0 < len(bases) <= len(SHADES):
        axes.legend()
