"""The figure of regret against a master's constant, at one horizon."""

import json
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from corral.analysis.regrets import bound_of
from corral.core import text
from corral.core.errors import UserError
from corral.report.plots import style

SYMBOLS = {"eta": "η", "gamma": "γ"}
FITTED = "#f0f0f0"


class Sweep(NamedTuple):
    """One master at many values of a constant, and the checks on it."""

    name: str
    rows: pd.DataFrame
    rules: list[text.Record]


def swept_checks(checks: pd.DataFrame, summary: pd.DataFrame) -> pd.DataFrame:
    """Keep the checks on a swept constant. Others with a range are on a size of the problem."""
    swept = set(summary.dropna(subset="swept")["variant_of"]) if "swept" in summary else set()
    has_range = checks["over_least"].notna() & (checks["against"] != "bases")
    return checks[has_range & checks["learner"].isin(swept)]


def sweeps(summary: pd.DataFrame, checks: pd.DataFrame) -> list[Sweep]:
    swept = swept_checks(checks, summary).groupby(["study", "base_set", "learner"], sort=False)
    if not len(swept):
        raise UserError("the figure's studies have no claim about a rate in a swept constant")
    return [
        Sweep(": ".join(map(str, names)), _variants(summary, *names), [*rules.to_dict("records")])
        for names, rules in swept
    ]


def law(rows: pd.DataFrame, rule: text.Record) -> pd.DataFrame:
    """Return the rows that a rule judges, with its `law`.

    That is a level's limit, or else the predicted slope, scaled to meet the points.
    """
    fitted = _within(rows, rule)
    values = fitted["swept"]
    if rule["kind"] == "level":
        bound = bound_of(fitted.assign(**{rule["against"]: values}), json.loads(rule["per"]))
        return fitted.assign(law=rule["predicted"] * bound)
    shape = values ** rule["predicted"] * np.log(values * fitted["horizon"]) ** rule["log_power"]
    return fitted.assign(law=shape * np.exp(np.log(fitted["mean"] / shape).mean()))


def control(summary: pd.DataFrame, rule: text.Record) -> pd.DataFrame:
    """Return the rows of a rule's control, over the range that it fits."""
    names = rule["study"], rule["control_base_set"], rule["control_learner"]
    return _within(_variants(summary, *names), rule)


def control_label(rule: text.Record) -> str:
    label, measured = f"control: {rule['control']}", float(rule["control_measured"])
    return label if np.isnan(measured) else f"{label}\nmeasured {measured:z.2f}"


def write_slopes(axes: Axes, rule: text.Record) -> None:
    """Write the predicted and measured values in the top corner on their side of the valley."""
    predicted, slope = f"predicted {text.fraction(rule['predicted'])}", rule["predicted"]
    if rule["kind"] == "level":
        limit = "at most" if rule["most"] == rule["predicted"] else "at least"
        predicted = f"{limit} {text.fraction(rule['predicted'])}"
        slope = json.loads(rule["per"]).get(rule["against"], 0)
    words = f"{predicted}\nmeasured {rule['measured']:z.2f}"
    if rule["log_power"]:
        words += "\nwith ln removed"
    x, side = (0.03, "left") if slope < 0 else (0.97, "right")
    words = words.replace("-", "−")
    axes.text(x, 0.99, words, transform=axes.transAxes, ha=side, va="top", fontsize="small")


def sweep_axes(axes: Axes, sweep: Sweep) -> None:
    """Make the axes logarithmic, with room above the curve for the slopes."""
    option, values = str(sweep.rules[0]["against"]), sweep.rows["swept"]
    axes.set_xlabel(SYMBOLS.get(option, option))
    if sweep.rows.empty:
        return
    axes.set_xlabel(f"{axes.get_xlabel()}, at T = {text.power(2, sweep.rows['horizon'].max())}")
    style.log_axis(axes, "y")
    low, high = axes.get_ylim()
    axes.set_ylim(low, high * (high / low) ** 0.22)
    round_ones = [value for value in values if np.log2(value) % 4 == 0] or list(values)
    style.log_axis(axes, "x", base=2, ticks=style.spaced(round_ones))


@style.themed()
def tradeoff_figure(summary: pd.DataFrame, checks: pd.DataFrame, titles: Sequence[str]) -> Figure:
    """Draw a panel for each swept master, with the predicted law beside each fitted range."""
    found = sweeps(summary, checks)
    figure, grid = style.new_figure(1, len(found), height=3.5, width=2.8)
    for place, (sweep, axes) in enumerate(zip(found, grid[0], strict=True)):
        rows, (look,) = sweep.rows, style.lines([sweep.rules[0]["learner_kind"]])
        style.line(axes, rows["swept"], rows["mean"], **look)
        axes.fill_between(rows["swept"], rows["low"], rows["high"], color=look["color"], alpha=0.2)
        for rule in sweep.rules:
            if pd.notna(rule["measured"]):
                fitted = law(rows, rule)
                axes.axvspan(*fitted["swept"].iloc[[0, -1]], color=FITTED, linewidth=0, zorder=0)
                style.line(axes, fitted["swept"], fitted["law"], color="k", linestyle=":", zorder=3)
                write_slopes(axes, rule)
            if rule.get("control"):
                other = control(summary, rule)
                grey = {"color": style.GUIDE, "marker": "X", "linestyle": "--"}
                style.line(axes, other["swept"], other["mean"], control_label(rule), **grey)
                style.legend_below(axes)
        sweep_axes(axes, sweep)
        axes.set_title(style.title_at(place, titles, sweep.name))
    grid[0, 0].set_ylabel("worst-case regret")
    return style.signed(figure, summary)


def _variants(summary: pd.DataFrame, *names: object) -> pd.DataFrame:
    """Return the positive means of one learner's variants, at their last horizon.

    `names` are the study, the base set and the learner.
    """
    rows = summary.merge(pd.DataFrame([names], columns=["study", "base_set", "variant_of"]))
    is_shown: pd.Series[bool] = (rows["horizon"] == rows["horizon"].max()) & (rows["mean"] > 0)
    return rows[is_shown]


def _within(rows: pd.DataFrame, rule: text.Record) -> pd.DataFrame:
    return rows[rows["swept"].between(rule["over_least"], rule["over_most"])]
