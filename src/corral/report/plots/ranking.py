"""The figure that ranks the learners on one file."""

import pandas as pd
import seaborn as sns
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from corral.report.plots import style


def height(ranking: pd.DataFrame) -> float:
    return 1.3 + 0.17 * len(ranking)


def draw(axes: Axes, ranking: pd.DataFrame, plain: tuple[str, float], measure: str) -> Axes:
    """Draw each learner's loss, and that of the `plain` rule if it is near enough to matter."""
    colour = style.first_colour(style.colour("corral"))
    axes.hlines(ranking.index, ranking["low"], ranking["high"], color=colour, linewidth=1)
    dots = {"color": colour, "linewidth": 0, "label": "with a 95% interval", "legend": False}
    sns.scatterplot(x=ranking["loss"].to_numpy(), y=ranking.index.to_numpy(), ax=axes, **dots)
    for count, place in enumerate(ranking.index[ranking["leading"]]):
        label = None if count else "ties for first place"
        axes.axhspan(place - 0.5, place + 0.5, color="#fdf0c4", lw=0, zorder=0, label=label)
    plain_name, plain_loss = plain
    if plain_loss < 1.2 * ranking["high"].max():
        axes.axvline(plain_loss, color=style.GUIDE, ls="--", lw=0.8, label=plain_name)
    axes.set_yticks(ranking.index, ranking["title"])
    axes.set(ylim=(len(ranking) - 0.5, -0.5), xlabel=measure)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.legend(loc="upper center", bbox_to_anchor=(0.4, -0.7 / height(ranking)), ncols=2)
    return axes
