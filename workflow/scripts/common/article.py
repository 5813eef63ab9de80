"""The article, whose Typst source takes every number and verdict from the facts gathered here."""

import json
import math
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from common.listings import leaps_as_played
from corral.core import text
from corral.core.errors import UserError
from corral.data.tables import read_table


def facts(
    claims: pd.DataFrame, runs: pd.DataFrame, results: Path, studies: Iterable[str]
) -> dict[str, Any]:
    """Gather the numbers and verdicts that the article quotes.

    `runs` has each claim under each seed, with the weakest verdicts first. A study that was not run
    leaves no facts, and the article then omits what rests on it.
    """
    found: dict[str, Any] = {"checks": [], "leaps": [], "unrefined_leaps": []}
    found |= {"means": {}, "slopes": {}, "played": {}}
    found["claims"] = {row["claim"]: _record(row) for row in claims.to_dict("records")}
    found["runs"] = list(map(_record, runs.to_dict("records")))
    for study in studies:
        checks, summary, fits, agreement, regret = (
            read_table(results / study / f"{name}.csv")
            for name in ("checks", "summary", "fits", "agreement", "regret")
        )
        if len(agreement):
            as_played = leaps_as_played(agreement)
            found["leaps"] += as_played[["ratio", "horizon"]].to_dict("records")
            found["unrefined_leaps"] += agreement.drop(as_played.index)["ratio"].dropna().tolist()
        # Where every instance is played, the summary counts only the runs that did not pick.
        sizes = regret.groupby(["base_set", "learner", "instance", "horizon"]).size()
        found["played"][study] = max(sizes, default=0)
        found["checks"] += map(_record, checks.to_dict("records"))
        for (base_set, learner), rows in summary.groupby(["base_set", "learner"]):
            points = rows[["mean", "runs", "instance", "simulator", "leap_tolerance"]]
            points = points.assign(T=rows["horizon"].astype(float))
            points["fitted"] = rows.get("fitted", True)  # a study with no spans fits them all
            found["means"][f"{study}/{base_set}/{learner}"] = points.to_dict("records")
        for row in fits.to_dict("records"):
            found["slopes"][f"{study}/{row['base_set']}/{row['learner']}"] = row["exponent"]
    return found


def write(source: Path, given: Mapping[str, Any], figures: Iterable[Path], out: Path) -> None:
    """Compile the article to PDF.

    It uses only the fonts inside Typst, and no package, so it needs no network.
    """
    import typst

    files = [*source.parent.glob("*.typ"), *figures]
    known = {**given, "figures": [file.stem for file in files if file.suffix == ".pdf"]}
    with tempfile.TemporaryDirectory() as folder:
        for file in files:
            shutil.copy(file, folder)
        Path(folder, "facts.json").write_text(json.dumps(_without_nan(known)), "utf-8")
        try:
            out.write_bytes(typst.compile(Path(folder, source.name), ignore_system_fonts=True))
        except typst.TypstError as error:
            raise UserError(f"{source}: {error.diagnostic}") from None


def _record(row: text.Record) -> dict[str, Any]:
    return {**row, "interval": text.interval(row["measured"], row["low"], row["high"])}


def _without_nan(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nan(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_without_nan, value))
    return None if isinstance(value, float) and not math.isfinite(value) else value
