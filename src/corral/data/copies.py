"""Finding the rows that are copies of others, and so are no further evidence."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from corral.core.protocols import Integers

MANY_KINDS = 12  # of rows; so many counts are not all multiples of one number by chance
LONG_RUN = 50  # rows; so long a sequence does not come again by chance


def kinds_of(columns: Iterable[Any], rows: int) -> Integers:
    """Number the rows from 0, so that two have one number if they agree in all these columns."""
    import pandas as pd

    hashes = np.zeros(rows, np.uint64)
    for column in columns:
        hashes = pd.util.hash_array(hashes) + pd.util.hash_array(np.asarray(column))
    return np.asarray(pd.factorize(hashes)[0], np.int64)


def earlier_of_its_kind(kinds: Integers) -> Integers:
    """Count, for each row, the earlier rows of its kind."""
    import pandas as pd

    return np.asarray(pd.Series(kinds).groupby(kinds).cumcount())


def whole_copies(kinds: Integers) -> Any:
    """Mark the surplus rows of a table that is several copies of one table."""
    counts = np.bincount(kinds)
    times = int(np.gcd.reduce(counts))
    first = kinds[: len(kinds) // times]
    is_appended = len(first) >= LONG_RUN and np.array_equal(kinds, np.tile(first, times))
    if len(counts) < MANY_KINDS and not is_appended:
        times = 1
    return earlier_of_its_kind(kinds) >= counts[kinds] // times


def copies_in_table(columns: list[Any], classes: Integers) -> Any:
    """Mark the copied rows of a labelled table.

    Rows of a few coarse features repeat by chance. Rows that hold several fine measurements do
    not, unless one thing is met again, and then its class would sometimes differ.
    """
    contexts = kinds_of(columns, len(classes))
    kinds = kinds_of([contexts, classes], len(classes))
    numbers = (each for each in columns if each.dtype.kind == "f")
    fine = sum(4 * len(np.unique(each)) > kinds.max() for each in numbers)
    if kinds.max() == contexts.max() >= LONG_RUN and fine > 1:
        return earlier_of_its_kind(kinds) > 0
    return whole_copies(kinds)


def note_on_copies(copied: Any, lines: Integers, unit: str = "line") -> str:
    return (
        f"left out {copied.sum():,} rows that repeat others, first on {unit} "
        f"{lines[copied.argmax()]}"
    )
