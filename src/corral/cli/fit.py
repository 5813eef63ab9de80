"""The command `corral fit`, which fits exponents to a user's table of regrets."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from corral.analysis import regrets, user_fits
from corral.cli.terminal import printable
from corral.core import text
from corral.core.errors import UnknownColumn, UserError
from corral.data.regrets import read_regret
from corral.data.sheets import read_sheet
from corral.study.rules import NOT_REPRODUCED, RATES, TOLERANCE, exponent_region

FORMATS = [".png", ".pdf", ".svg"]


def main(
    file: Path,
    log_power: float,
    as_json: bool,
    figure: Path | None,
    decimal: str | None,
    case: str | None,
    by: list[str],
    pool: list[str],
    as_is: bool,
) -> None:
    if figure and figure.suffix.lower() not in FORMATS:
        raise UserError(f"{figure}: a figure's name must end in one of {', '.join(FORMATS)}")
    try:
        sheet = read_sheet(file, ["horizon", "regret"], decimal)
    except UnknownColumn as error:
        need = "name the columns horizon and regret, with a row for each run, as in regret.csv"
        raise UserError(f"{error} ({need})") from None
    regret = read_regret(sheet, case, by, pool, as_is)
    regret = user_fits.picked_apart(regret)
    fits = user_fits.fit_all(regret, log_power, as_is)
    fits["name"] = fits["learner"]
    if fits["base_set"].nunique() > 1:
        fits["name"] = fits["base_set"] + ": " + fits["learner"]
    fits["name"] = fits["name"].map(printable)
    if fits["exponent"].isna().all():
        raise UserError(f"{file}: {fits['name'][0]}: {fits['note'][0]}")
    if figure:
        _draw(regret, user_fits.fit_all(regret, 0, as_is), file.name, figure)
    records = fits.to_dict("records")
    print(_as_json(records) if as_json else _as_text(records, log_power))


def _compatible_rates(fit: text.Record) -> list[str]:
    if pd.isna(fit["low"]):
        return []
    return [
        text.fraction(rate)
        for rate in RATES
        if exponent_region("rate", rate).verdict(fit["low"], fit["high"]) != NOT_REPRODUCED
    ]


def _as_json(fits: Sequence[text.Record]) -> str:
    for fit in fits:
        if fit["note"]:
            print(f"corral: {fit['name']}: {fit['note']}", file=sys.stderr)
    keys = ["learner", "exponent", "low", "high", "base_set", "interval", "note"]
    listed = [
        {key: None if pd.isna(fit[key]) else fit[key] for key in keys}
        | {"compatible": _compatible_rates(fit)}
        | ({"simulator": fit["simulator"]} if pd.notna(fit["simulator"]) else {})
        for fit in fits
    ]
    return json.dumps(listed, indent=2)


def _as_text(fits: Sequence[text.Record], log_power: float) -> str:
    rows = [["learner", "exponent [95%]", "interval", "compatible with"]]
    for fit in fits:
        found = ", ".join(_compatible_rates(fit)) or "none of them"
        if pd.isna(fit["exponent"]):
            found = fit["note"]
        elif pd.isna(fit["low"]):
            found = "unknown"
        exponent = text.interval(fit["exponent"], fit["low"], fit["high"])
        rows.append([fit["name"], exponent, fit["interval"], found])
    rates = ", ".join(map(text.fraction, RATES))
    notes = [
        f"{fit['name']}: {fit['note']}."
        for fit in fits
        if fit["note"] and pd.notna(fit["exponent"])
    ]
    notes.append(
        f"Of the rates {rates}, one is compatible if the interval comes within {TOLERANCE} of it."
    )
    if simulators := sorted({fit["simulator"] for fit in fits if pd.notna(fit["simulator"])}):
        notes.append(f"The table names its simulator: {', '.join(simulators)}.")
    if log_power:
        notes.append(f"Regret was divided by (ln T)^{log_power:g}.")
    if any(fit["interval"] == "regression" for fit in fits):
        notes.append(
            "With no repeated runs, a regression interval uses the scatter about the line."
        )
    return "\n".join([text.columns(rows), "", *notes])


def _draw(regret: pd.DataFrame, fits: pd.DataFrame, title: str, file: Path) -> None:
    from corral.report.plots.regret import regret_figure
    from corral.report.plots.style import save_as

    summary = regrets.summarise(regret)
    summary = summary.assign(
        study="", variant_of="", kind=summary["learner"], title=summary["learner"].map(printable)
    )
    titles = [title] if summary["base_set"].nunique() == 1 else []
    fits, slopes = fits.assign(study=""), list(map(text.fraction, RATES))
    save_as(regret_figure(summary, fits, titles=titles, slopes=slopes, ylabel="regret"), file)
