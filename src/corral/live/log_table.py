"""A live learner's log as a DataFrame."""

import json
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from corral.core.contexts import by_name

if TYPE_CHECKING:
    import pandas as pd

RESERVED = "action", "loss", "propensity", "candidates", "allowed"  # no feature has these columns
MOST_DENSE_CELLS = 2**20  # past these, columns that are mostly empty are sparse


class Entry(NamedTuple):
    """One decision that was learnt from."""

    id: int
    context: Any
    action: Any
    loss: float
    propensity: float
    candidates: Sequence[Any] | None = None
    allowed: Sequence[int] | None = None


def as_table(entries: Sequence[Entry]) -> "pd.DataFrame":
    """Make a table with a row for each entry, which `read_log` reads."""
    import pandas as pd

    contexts = _contexts([_cells(entry.context) for entry in entries])
    contexts = contexts.rename(columns={name: f"context {name}" for name in RESERVED})
    outcomes = pd.DataFrame([entry[2:5] for entry in entries], columns=list(RESERVED[:3]))
    for name in RESERVED[3:]:
        cells = [getattr(entry, name) for entry in entries]
        if any(each is not None for each in cells):
            outcomes[name] = ["" if each is None else _as_json(each) for each in cells]
    table = pd.concat([contexts, outcomes], axis=1)
    table.index = pd.Index([entry.id for entry in entries], name=None if "id" in contexts else "id")
    return table


def _contexts(rows: list[dict[Any, Any]]) -> "pd.DataFrame":
    import pandas as pd

    names = list({name: None for row in rows for name in row})
    cells = len(rows) * len(names)
    if cells <= max(MOST_DENSE_CELLS, 8 * sum(map(len, rows))):
        table = pd.DataFrame(rows, index=range(len(rows)))
        return table.fillna(dict.fromkeys(table.select_dtypes("number"), 0.0))
    from scipy import sparse

    text = {name for row in rows for name, value in row.items() if not np.isreal(value)}
    places = {name: place for place, name in enumerate(n for n in names if n not in text)}
    entries = [
        (value, t, places[name])
        for t, row in enumerate(rows)
        for name, value in row.items()
        if name in places
    ]
    values, *positions = np.reshape(entries, (-1, 3)).T
    matrix = sparse.csc_array((values, np.array(positions, int)), (len(rows), len(places)))
    numbers = pd.DataFrame.sparse.from_spmatrix(matrix, columns=list(places))  # type: ignore[attr-defined]
    texts = pd.DataFrame([{k: row[k] for k in row if k in text} for row in rows], numbers.index)
    return pd.concat([texts, numbers], axis=1)


def _cells(context: Any) -> dict[Any, Any]:
    """Return a context by columns. True is written as 1, which is how it was read."""
    is_table = getattr(context, "ndim", 0) == 2 and context.shape[0] != 1  # with a row for each arm
    named = None if is_table else by_name(context)
    if named is None:
        context = context.toarray() if hasattr(context, "tocoo") else context
        values = () if context is None else np.ravel(np.array(context, object))
        named = {f"x{place}": value for place, value in enumerate(values)}
    return {
        name: int(value) if isinstance(value, bool | np.bool_) else value
        for name, value in named.items()
        if value is not None
    }


def _as_json(items: Sequence[Any]) -> str:
    def plain(value: Any) -> Any:
        return value.tolist() if hasattr(value, "tolist") else float(value)

    listed = [
        {str(name): value for name, value in each.items()} if isinstance(each, Mapping) else each
        for each in items
    ]
    return json.dumps(listed, default=plain)
