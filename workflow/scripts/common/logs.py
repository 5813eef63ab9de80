"""A job's log. Its last line is the job's cost if it finished, and otherwise why it did not."""

import contextlib
import logging
import os
import re
import resource
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from corral.core.errors import UserError
from corral.core.processes import collect_rarely

FINISHED = re.compile(r"([\d.]+) CPU seconds, (\d+) MB at most")
WARNING = "Warning: "


class Cost(NamedTuple):
    seconds: float
    megabytes: int

    @classmethod
    def so_far(cls) -> "Cost":
        """Measure this process and its children. Snakemake's benchmarks only take samples."""
        used = [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
        peak = max(each.ru_maxrss for each in used) / (2**20 if sys.platform == "darwin" else 2**10)
        return cls(sum(each.ru_utime + each.ru_stime for each in used), round(peak))

    @classmethod
    def in_log(cls, log: Path) -> "Cost | None":
        found = FINISHED.fullmatch(_last_line(log)) if log.is_file() else None
        return cls(float(found[1]), int(found[2])) if found else None

    def __str__(self) -> str:
        return f"{self.seconds:.1f} CPU seconds, {self.megabytes} MB at most"


@contextlib.contextmanager
def logged(log: str) -> Iterator[None]:
    """Send all that a job prints to its log."""
    collect_rarely()
    with Path(log).open("wb") as file:
        for stream in sys.stdout, sys.stderr:
            os.dup2(file.fileno(), stream.fileno())
    logging.basicConfig(format=f"{WARNING}%(message)s")
    with exiting_on_faults():
        yield
    print(Cost.so_far())


@contextlib.contextmanager
def exiting_on_faults() -> Iterator[None]:
    """End with the message of a fault that the user can mend, and no traceback."""
    try:
        yield
    except UserError as error:
        sys.stdout.flush()
        sys.exit(str(error))


def failures(folder: Path, since: float) -> list[str]:
    ends = {
        log: _last_line(log) for log in _logs_since(folder, "*.log", since) if not Cost.in_log(log)
    }
    return [f"{log}: {end}" for log, end in ends.items() if end]


def warnings(folder: Path, since: float) -> list[str]:
    """Collect the warnings that checking each study gave."""
    return [
        f"{log.parent.name}: {line.removeprefix(WARNING)}"
        for log in _logs_since(folder, "environments.log", since)
        for line in log.read_text("utf-8", "replace").splitlines()
        if line.startswith(WARNING)
    ]


def _logs_since(folder: Path, pattern: str, since: float) -> list[Path]:
    return [log for log in sorted(folder.rglob(pattern)) if log.stat().st_mtime >= since]


def _last_line(log: Path) -> str:
    return log.read_text("utf-8", "replace").strip().rpartition("\n")[2]
