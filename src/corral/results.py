"""Reading and writing the project's own CSV tables."""

import re
from pathlib import Path

import pandas as pd

TEXT_COLUMNS = (
    *("base_set", "learner", "instance", "claim", "statement", "note", "subject", "study"),
    *("title", "base_title", "variant_of", "edge"),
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
    verbatim = dict.fromkeys(TEXT_COLUMNS, str)  # a learner may be called NA, or 007
    table = pd.read_csv(file, converters=verbatim, float_precision="round_trip")
    return _edit_text(table, f"^'(?={FORMULA})", "")


def _edit_text(table: pd.DataFrame, pattern: str, replacement: str) -> pd.DataFrame:
    text = [column for column in TEXT_COLUMNS if column in table]
    edits = {
        column: {
            value: re.sub(pattern, replacement, value)
            for value in table[column].unique()
            if isinstance(value, str) and re.match(pattern, value)
        }
        for column in text
    }
    return table.replace({column: edit for column, edit in edits.items() if edit})
