"""The last line of a job's log: its cost if it finished, and otherwise why it did not."""

import resource
import sys
import time
from pathlib import Path

FINISHED = "MB at most"


def cost() -> str:
    """Jobs may outnumber cores, so the wall time that Snakemake shows says little."""
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    return f"{time.process_time():.1f} CPU seconds, {megabytes:.0f} {FINISHED}"


def failures(folder: Path, since: float) -> str:
    logs = [log for log in sorted(folder.rglob("*.log")) if log.stat().st_mtime >= since]
    ends = {log: log.read_text("utf-8", "replace").strip().rpartition("\n")[2] for log in logs}
    return "\n".join(f"{log}: {end}" for log, end in ends.items() if end and FINISHED not in end)
