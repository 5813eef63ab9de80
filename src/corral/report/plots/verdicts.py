"""Every claim beside its control."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib import ticker
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from corral.analysis.verdicts import REPRODUCED
from corral.claims.judging import weakest_first
from corral.files import text
from corral.report.plots import style
from corral.report.plots.exponents import ACCEPTED


def verdicts_figure(checks: pd.DataFrame, order: Sequence[str] = ()) -> Figure:
    """A strip for each claim's weakest check, on its own scale. Published rows are left out."""
    claims = dict(list(checks[checks["kind"] != "matches"].groupby("claim", sort=False)))
    names = [name for name in dict.fromkeys([*order, *claims]) if name in claims]
    rows = max(1, -(-len(names) // 2))
    figure, grid = style.new_figure(rows, 2, height=0.5 + 0.6 / rows, width=4.2)
    strips = list(grid.T.flat)
    for name, axes in zip(names, strips, strict=False):
        _draw(axes, weakest_first(claims[name]).iloc[0].to_dict())
    for spare in strips[len(names) :]:
        spare.remove()
    keys = [
        Line2D([], [], label="measured, with 95% interval", **style.MEASURED),
        Line2D([], [], label="its control", **style.CONTROL),
        Patch(color=ACCEPTED, label="where the rule holds"),
    ]
    figure.legend(handles=keys, loc="outside lower center", ncols=3)
    return style.signed(figure, checks[["simulator"]])


def _draw(axes: Axes, check: text.Record) -> None:
    for prefix, y, look in ("", 0.3, style.MEASURED), ("control_", -0.3, style.CONTROL):
        value, low, high = (check[prefix + key] for key in ("measured", "low", "high"))
        axes.plot([low, high], [y, y], color=look["color"], linewidth=1.2)
        axes.plot(value, y, markersize=4.5, **look)
    ends = [check[key] for key in ("least", "most") if np.isfinite(check[key])]
    axes.update_datalim([(end, 0) for end in ends])
    axes.margins(x=0.2)
    left, right = axes.get_xlim()
    axes.axvspan(max(left, check["least"]), min(right, check["most"]), color=ACCEPTED, lw=0)
    axes.set(xlim=(left, right), ylim=(-1, 1), yticks=[])
    axes.spines["left"].set_visible(False)
    axes.xaxis.set_major_locator(ticker.MaxNLocator(4))
    axes.tick_params(labelsize=6.5, length=2, pad=1)
    shade = "#1c1c1c" if check["verdict"] == REPRODUCED else "#9c3a00"
    axes.set_ylabel(
        f"{check['claim']}\n{check['verdict']}", rotation=0, ha="right", va="center", color=shade
    )
