"""Regret on every instance of a family, against one of the family's parameters."""

import pandas as pd
from matplotlib.figure import Figure

from corral.analysis.tables import values_of
from corral.files import text
from corral.report.plots import style
from corral.report.plots.regret import draw_curves


def sweep_figure(instances: pd.DataFrame, parameter: str, title: str, relative: bool) -> Figure:
    """At the longest horizon. With `relative`, as a multiple of the best base's mean regret."""
    rows = instances[instances["horizon"] == instances["horizon"].max()]
    rows = rows.assign(value=values_of(rows["instance"], parameter), exponent=float("nan"))
    if relative:
        alone = rows[rows["kind"].str.startswith("alone:")]
        best = rows["instance"].map(alone.groupby("instance")["mean"].min())
        rows = rows.assign(**{column: rows[column] / best for column in ("mean", "low", "high")})
    figure, (axes,) = style.panels(1, height=2.7 + 0.15 * rows["learner"].nunique())
    draw_curves(axes, rows, "value")
    ylabel = "regret / best base's regret" if relative else "regret"
    axes.set(xlabel=f"number of {parameter}", ylabel=ylabel)
    axes.set_title(f"{title}, at T = {text.power(2, rows['horizon'].max())}")
    return style.signed(figure, rows)
