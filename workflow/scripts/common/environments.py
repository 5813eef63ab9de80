"""What the rule `environments` leaves for the later rules of a study."""

import pickle
from pathlib import Path
from typing import NamedTuple

from common.stamps import Stamp, stamp_of
from corral.core.errors import UserError
from corral.core.protocols import Row
from corral.runs.planning import Setup
from corral.study.schema import Study


class Environments(NamedTuple):
    stamp: Stamp
    setups: list[Setup]  # each with the instance that it measures
    rows: list[Row]  # the runs that picked those instances

    def write(self, file: Path) -> None:
        file.write_bytes(pickle.dumps(self))


def read_environments(file: Path, study: Study) -> Environments:
    """Read a study's instances. Refuse them if they were built for another state of the study."""
    built: Environments = pickle.loads(file.read_bytes())
    if built.stamp != stamp_of(study):
        problem = "the study, its data or the code was edited while this job waited"
        raise UserError(f"{problem}; run Snakemake again")
    return built
