"""Regret against a master's constant, at one horizon."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from corral.files import text
from corral.report.plots import style

SYMBOLS = {"eta": "η", "gamma": "γ"}


def swept_checks(checks: pd.DataFrame) -> pd.DataFrame:
    return checks[checks["over_least"].notna() & (checks["against"] != "bases")]


def tradeoff_figure(summary: pd.DataFrame, checks: pd.DataFrame, titles: Sequence[str]) -> Figure:
    """A panel for each swept master, with the predicted law beside each range that is fitted."""
    swept = swept_checks(checks)
    groups = list(swept.groupby(["study", "base_set", "learner"], sort=False))
    curves = summary.groupby(["study", "base_set", "variant_of"])
    figure, grid = style.new_figure(1, len(groups), height=3.5, width=2.8)
    for place, ((names, rules), axes) in enumerate(zip(groups, grid[0], strict=True)):
        rows = curves.get_group(names)
        rows = rows[(rows["horizon"] == rows["horizon"].max()) & (rows["mean"] > 0)]
        (look,) = style.lines([rules["learner_kind"].iloc[0]])
        axes.plot(rows["swept"], rows["mean"], **look)
        axes.fill_between(rows["swept"], rows["low"], rows["high"], color=look["color"], alpha=0.2)
        for rule in rules.to_dict("records"):
            _draw_law(axes, rows, rule)
            if rule.get("control"):
                where = rule["study"], rule["control_base_set"], rule["control_learner"]
                _draw_control(axes, curves.get_group(where), rule)
        style.log_axis(axes, "y")
        style.log_axis(
            axes,
            "x",
            base=2,
            ticks=[v for v in rows["swept"] if np.log2(v) % 4 == 0] or rows["swept"],
        )
        option = rules["against"].iloc[0]
        axes.set_xlabel(
            f"{SYMBOLS.get(option, option)}, at T = {text.power(2, rows['horizon'].max())}"
        )
        axes.set_title(titles[place] if place < len(titles) else ": ".join(map(str, names)))
    grid[0, 0].set_ylabel("worst-case regret")
    return style.signed(figure, summary)


def _draw_control(axes: Axes, rows: pd.DataFrame, rule: text.Record) -> None:
    fitted = rows["swept"].between(rule["over_least"], rule["over_most"]) & (rows["mean"] > 0)
    rows = rows[fitted & (rows["horizon"] == rows["horizon"].max())]
    label = f"control: {rule['control']},\nmeasured {rule['control_measured']:.2f}"
    axes.plot(rows["swept"], rows["mean"], "X--", color=style.GUIDE, linewidth=1, label=label)
    style.legend_below(axes)


def _draw_law(axes: Axes, rows: pd.DataFrame, rule: text.Record) -> None:
    fitted = rows[rows["swept"].between(rule["over_least"], rule["over_most"])]
    if pd.isna(rule["measured"]):
        return
    values = fitted["swept"].to_numpy()
    law = (
        values ** rule["predicted"]
        * np.log(values * fitted["horizon"].to_numpy()) ** rule["log_power"]
    )
    law *= np.exp(np.mean(np.log(fitted["mean"].to_numpy() / law)))
    axes.axvspan(values[0], values[-1], color="#f0f0f0", linewidth=0, zorder=0)
    axes.plot(values, law, "k:", linewidth=1.2, zorder=3)
    predicted = text.fraction(rule["predicted"]) + (", × ln" if rule["log_power"] else "")
    axes.annotate(
        f"predicted {predicted}\nmeasured {rule['measured']:.2f}".replace("-", "−"),
        (0.01 if rule["predicted"] < 0 else 0.99, 1),
        xycoords="axes fraction",
        ha="left" if rule["predicted"] < 0 else "right",
        va="top",
        fontsize=7.5,
    )
    axes.set_ymargin(0.2)
