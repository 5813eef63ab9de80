"""Reading a user's table of regrets for `corral fit`, and refusing one that would mislead it.

A fit is misled by different curves that are pooled, by a horizon that lacks the worst instance, and
by copies of runs.
"""

import re
import shlex
import sys

import numpy as np
import pandas as pd

from corral.core.errors import UserError
from corral.core.protocols import SimulatorKind
from corral.core.schema import unknown
from corral.data.columns import label_key
from corral.data.copies import kinds_of, note_on_copies
from corral.data.headers import is_numbering
from corral.data.sheets import Sheet
from corral.data.tables import unescape

DEFAULTS = {"base_set": "", "learner": "all", "instance": ""}
RUN_KEYS = ["base_set", "learner", "instance", "horizon", "run"]
# A study's regret.csv has these beside each run. They describe its outcome, and not its curve.
MEASURED = {
    "leaps",
    "losses",
    "oracle_calls",
    "capped",
    "excess",
    "bound",
    "penalty",
    "stability",
    "credit",
    "first_range",
    "first_credit",
    "comparator_gap",
}
SIGNIFICANCE = 1e-3
# The names of columns that tell runs apart, and of those that tell curves apart.
RUN_COLUMN = re.compile(
    r".*seed|(.*_)?(seed|run|rep|repeat|repetition|replicate|trial|fold|rng)s?(_?(id|no|number|index))?|id"
)
CURVE_COLUMN = re.compile(
    r"(.*_)?(algo|algorithm|alg|agent|learner|master|method|model|policy|strategy|env|environment|dataset|problem)s?(_name)?"
)


def read_regret(
    sheet: Sheet, case: str | None, by: list[str], pool: list[str], as_is: bool
) -> pd.DataFrame:
    """Read and check a table of regrets. The columns in `by` become part of a learner's name."""
    sheet.refuse_grouped("horizon")
    horizons = sheet.numbers("horizon")
    if (faulty := (horizons < 1) | (horizons % 1 != 0)).any():
        row = int(faulty.argmax())
        problem = f"{sheet.text('horizon')[row]!r} is not a whole number of rounds"
        raise sheet.fault(row, "horizon", problem)
    table = pd.DataFrame({"horizon": horizons, "regret": sheet.numbers("regret")})
    for name, default in DEFAULTS.items():
        table[name] = sheet.labels(name, case) if name in sheet.names else default
    if "simulator" in sheet.names and set(sheet.cells("simulator")) <= set(SimulatorKind):
        table["simulator"] = sheet.cells("simulator")  # or else it is not this project's
    table = unescape(table)
    by = [_column(sheet, each) for each in by]
    pool = [_column(sheet, each) for each in pool]
    for name in set(pool) & set(DEFAULTS):
        table[name] = DEFAULTS[name]
    if added := [name for name in dict.fromkeys(by) if name not in ("learner", "base_set")]:
        parts = [_groups(sheet, name, case) for name in added]
        if "learner" in sheet.names:
            parts.insert(0, list(table["learner"]))
        names = list(map(" / ".join, zip(*parts, strict=True)))
        if len(set(names)) < len(set(zip(*parts, strict=True))):
            raise UserError(
                f"{sheet.file}: two groups would have one name; remove ' / ' from their values"
            )
        table["learner"] = names
    is_ours = _is_from_a_study(sheet)
    known = {*table.columns, *by, *pool}
    if is_ours:
        known |= MEASURED
    _refuse_pooling(sheet, table, known)
    if as_is:
        return table
    _refuse_missing_instances(sheet, table, is_ours)
    return _without_copies(sheet, table)


def _column(sheet: Sheet, given: str) -> str:
    if (name := sheet.find(given)) is None or name in ("horizon", "regret"):
        others = [each for each in sheet.names if each not in ("horizon", "regret", "")]
        raise UserError(f"{sheet.file}: {unknown('column to group by', given, others)}")
    return name


def _groups(sheet: Sheet, name: str, case: str | None) -> list[str]:
    """Return a column's cells as names, with 1 and 1.0 as one."""
    cells, first = sheet.labels(name, case, sheet.cells(name)), dict[str, str]()
    return [first.setdefault(label_key(cell), cell) for cell in cells]


def _is_from_a_study(sheet: Sheet) -> bool:
    """Say whether a table has the columns of a study's regret.csv, and no run twice."""
    if not set(RUN_KEYS) <= set(sheet.names):
        return False
    return len(set(zip(*map(sheet.cells, RUN_KEYS), strict=True))) == len(sheet.lines)


def _refuse_pooling(sheet: Sheet, table: pd.DataFrame, known: set[str]) -> None:
    """Refuse an unknown column that splits the curves, and warn of one that changes along them."""
    curves = table.assign(curve=table.groupby(list(DEFAULTS)).ngroup())
    splitting = [
        (len(set(cells.tolist())), place)
        for place, (name, cells) in enumerate(zip(sheet.names, sheet.columns, strict=True))
        if name not in known and _splits_curves(curves, name, cells.tolist())
    ]
    if splitting:  # a column that splits the curves makes any finer one seem to do so too
        _, place = min(splitting)
        name = sheet.names[place]
        flag = shlex.quote(name or str(place + 1))
        raise UserError(
            f"{sheet.file}: the column {name!r} splits the rows into different curves; add "
            f"--by {flag} to fit each, or --pool {flag} if they are runs of one experiment"
        )
    for name, cells in zip(sheet.names, sheet.columns, strict=True):
        if name not in known and _joins_curves(curves, cells.tolist()):
            problem = f"the column {name!r} changes along a curve, which is still fitted as one"
            print(f"corral: {sheet.file}: {problem}; --by would fit its parts", file=sys.stderr)


def _splits_curves(table: pd.DataFrame, name: str, cells: list[str]) -> bool:
    """Say whether the column `name`, which holds `cells`, tells different curves apart.

    `table` has the columns curve, horizon and regret.
    """
    rows = table.assign(value=cells)
    if rows.groupby("curve")["value"].nunique().max() == 1:
        return False
    if RUN_COLUMN.fullmatch(name):  # it splits them only if its values' regrets differ
        return _values_differ(rows.drop_duplicates(["curve", "horizon", "value", "regret"]))
    if CURVE_COLUMN.fullmatch(name):
        return True
    points = rows.groupby(["curve", "horizon"])
    if points["value"].nunique().max() == 1:
        return False  # it follows the horizon, as a tuning does
    repeated = rows.duplicated(["curve", "horizon", "value"], keep=False).mean() > 0.5
    if repeated:
        return _values_differ(rows)
    # With one row for each value, nothing can be tested. A measurement does not come back at the
    # next horizon, and run numbers count from 0 or 1.
    returns = (rows.groupby(["curve", "value"])["horizon"].transform("nunique") > 1).mean() > 0.9
    numbers = np.sort(pd.to_numeric(rows["value"], errors="coerce").unique())
    counts = len(numbers) > 2 and is_numbering(numbers)
    return bool(returns and not counts)


def _joins_curves(table: pd.DataFrame, cells: list[str]) -> bool:
    """Say whether a column keeps one value for several horizons, and then takes another."""
    values = table.assign(value=cells).groupby(["curve", "horizon"])["value"]
    along = values.first().groupby("curve")
    steps = (along.nunique() > 1) & (along.nunique() < along.size())
    return bool(values.nunique().max() == 1 and steps.any())


def _values_differ(rows: pd.DataFrame) -> bool:
    """Test whether regret depends on the column `value`.

    It is an analysis of variance at each point of each curve, combined by Fisher's method.
    """
    from scipy import stats

    p_values = []
    for _, point in rows.groupby(["curve", "horizon"]):
        groups = point.groupby("value")["regret"]
        means = groups.transform("mean")
        between, within = np.var(means), np.mean((point["regret"] - means) ** 2)
        freedom = groups.ngroups - 1, len(point) - groups.ngroups
        if min(freedom) > 0 and not np.allclose(point["regret"], means.iloc[0]):
            ratio = between * freedom[1] / (freedom[0] * max(within, 1e-300))
            p_values.append(max(stats.f.sf(ratio, *freedom), 1e-300))
    return bool(p_values) and bool(stats.combine_pvalues(p_values).pvalue < SIGNIFICANCE)


def _refuse_missing_instances(sheet: Sheet, table: pd.DataFrame, is_ours: bool) -> None:
    for (_, learner), rows in table.groupby(["base_set", "learner"], sort=False):
        if lost := _missing_instance(rows, may_start_late=is_ours):
            raise UserError(
                f"{sheet.file}: {learner!r} has no rows for {lost[0]!r} at horizon "
                f"{lost[1]:.0f}, and that instance is its worst elsewhere; add them, or remove "
                "that horizon, or pass --as-is"
            )


def _missing_instance(rows: pd.DataFrame, may_start_late: bool) -> tuple[str, float] | None:
    """Find an instance that is one learner's worst somewhere, and a horizon that has lost it.

    A horizon has lost it if it has fewer instances than one that has it. With as many, the
    instances just have other names there.
    """
    means = rows.pivot_table("regret", "horizon", "instance")
    counts = means.notna().sum(axis=1)
    for instance in means.idxmax(axis=1).unique():
        has = means[instance].notna()
        lost = ~has & (counts < counts[has].max())
        if may_start_late:
            lost &= has.cummax()
        if has.sum() > 1 and lost.any():
            return str(instance), float(lost.idxmax())
    return None


def _without_copies(sheet: Sheet, table: pd.DataFrame) -> pd.DataFrame:
    """Drop the rows that repeat others, since a copy of a run is no new run.

    A row is known to be a copy only if the runs are numbered, or if all of its learner's rows are
    repeated.
    """
    named = (each.tolist() for name, each in zip(sheet.names, sheet.columns, strict=True) if name)
    kinds = pd.Series(kinds_of((np.array(each, object) for each in named), len(table)))
    copied = kinds.duplicated()
    if not any(map(RUN_COLUMN.fullmatch, sheet.names)):
        times = kinds.groupby(table["learner"]).agg(lambda each: np.gcd.reduce(each.value_counts()))
        copied &= table["learner"].map(times > 1)
    if copied.any():
        note = note_on_copies(copied.to_numpy(), sheet.lines, sheet.unit)
        remedy = "if they are runs of their own, pass --as-is"
        print(f"corral: {sheet.file}: {note}; {remedy}", file=sys.stderr)
    return table[~copied]
