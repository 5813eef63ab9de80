"""Writing a study's tables into the folder that git tracks. The rule `restore` reads them back."""

import gzip
from pathlib import Path

from common.stamps import read_record, write_record
from corral.analysis import TABLES

# These have a row for each run or round.
COMPRESSED = {
    *("regret", "picking", "search", "cross_check", "trace", "curves", "draws"),
    *("attack_losses", "attack_chances"),
}
KEPT_IF_EMPTY = {"summary", "fits", "checks"}  # of the others, the stamp's file has the header


def track(results: Path, tracked: Path) -> None:
    """Copy one study's tables. A file whose table has not changed is left alone."""
    record, stamp_file = read_record(results / "stamp.json"), tracked / "stamp.json"
    wanted, empty = {}, {}
    for name in TABLES:
        table = (results / f"{name}.csv").read_bytes()
        if table.count(b"\n") < 2 and name not in KEPT_IF_EMPTY:
            empty[name] = table.decode()
        else:
            wanted[tracked / (f"{name}.csv.gz" if name in COMPRESSED else f"{name}.csv")] = table
    record = {"stamp": record["stamp"], "wording": record["wording"], "empty tables": empty}
    present = {
        file: _table_in(file)
        for name in TABLES
        for file in (tracked / f"{name}.csv", tracked / f"{name}.csv.gz")
        if file.is_file()
    }
    if present == wanted and read_record(stamp_file) == record:
        return
    tracked.mkdir(parents=True, exist_ok=True)
    stamp_file.unlink(missing_ok=True)  # so that an interrupted copy matches no study
    for file in present.keys() - wanted.keys():
        file.unlink()
    for file, table in wanted.items():
        if present.get(file) != table:
            file.write_bytes(gzip.compress(table, mtime=0) if file.suffix == ".gz" else table)
    write_record(stamp_file, **record)


def _table_in(file: Path) -> bytes:
    return gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
