"""Reading and writing the project's own CSV tables."""

import re
import shlex
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pandas as pd

from corral.core.errors import UserError

TEXT_COLUMNS = (
    *("base_set", "learner", "instance", "claim", "statement", "note", "subject", "study"),
    *("title", "base_title", "variant_of", "edge", "rule", "tuning", "tuning_edge"),
    *("control", "control_base_set", "control_learner", "source", "slide", "paper", "interval"),
    *("than", "entrant", "best_on_all", "other_seeds", "remark"),
)
# A spreadsheet would run such text as a formula. A leading apostrophe keeps it text.
FORMULA = r"'*[=+\-@\t\r]"


def write_table(table: pd.DataFrame, file: Path) -> None:
    """Write the whole table or nothing, so that an interrupted run leaves no half of one."""
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(file.name + ".partial")
    _edit_text(table, f"^(?={FORMULA})", "'").to_csv(partial, index=False, lineterminator="\n")
    partial.replace(file)


def read_table(file: Path) -> pd.DataFrame:
    # Only an empty cell is missing, since a learner may be called NA.
    table = pd.read_csv(
        file, dtype=dict.fromkeys(TEXT_COLUMNS, str), keep_default_na=False, na_values=[""]
    )
    return unescape(with_empty_text(table))


def with_empty_text(table: pd.DataFrame) -> pd.DataFrame:
    """Replace missing text with empty text, which is false, in a new table or one that is read."""
    text = [column for column in TEXT_COLUMNS if column in table]
    cells = table[text].to_numpy(object)
    columns = zip(text, np.where(pd.isna(cells), "", cells).T, strict=True)
    return table.assign(**{name: pd.Series(each, table.index, str) for name, each in columns})


def unescape(table: pd.DataFrame) -> pd.DataFrame:
    """Remove the apostrophes that `write_table` puts before text that looks like a formula."""
    return _edit_text(table, f"^'(?={FORMULA})", "")


def read_studies(results: str | Path, studies: Iterable[str], name: str) -> pd.DataFrame:
    """Read one kind of table from several studies, and add a `study` column."""
    found = [read_table(_file_of(Path(results), each, name)).assign(study=each) for each in studies]
    # A table that names no simulator was written when there was only the exact one.
    found = [table.assign(simulator=table.get("simulator", "exact")) for table in found]
    return pd.concat([table for table in found if len(table)] or found, ignore_index=True)


def _file_of(results: Path, study: str, name: str) -> Path:
    """Find a study's table, which is compressed if it is tracked and has a row for each run."""
    file = results / study / f"{name}.csv"
    for each in file, file.with_suffix(".csv.gz"):
        if each.is_file():
            return each
    command = f"snakemake --cores 8 {shlex.quote(f'results/{study}/{name}.csv')}"
    remedy = f'Run  {command}  in the folder of the Snakefile, and set results = "../results"'
    raise UserError(f"{file} is missing. {remedy}.")


def _edit_text(table: pd.DataFrame, pattern: str, replacement: str) -> pd.DataFrame:
    text = [column for column in TEXT_COLUMNS if column in table and len(table)]
    edits = {
        column: {
            value: re.sub(pattern, replacement, value)
            for value in table[column].unique()
            if isinstance(value, str) and re.match(pattern, value)
        }
        for column in text
    }
    edits = {column: edit for column, edit in edits.items() if edit}
    return table.replace(edits) if edits else table
