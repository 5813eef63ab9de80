"""Add up the CPU time that ends each job's log."""

from pathlib import Path

import pandas as pd

from common import costs
from common.logs import logged
from common.project import Project
from corral.data.tables import read_table, write_table

with logged(snakemake.log[0]):
    project, file, spent = Project(snakemake.config), Path(snakemake.output[0]), snakemake.resources
    play = project.settings.play if project.is_as_published else "all"
    may_replace = (project.is_as_published or not project.is_in_place) and not project.is_partial
    counts = spent.began_cold and may_replace
    earlier = read_table(file) if file.is_file() else pd.DataFrame()
    if may_replace or earlier.empty:
        found = costs.measured(project, spent.own_seconds, spent.jobs_seconds)
        write_table(costs.updated(earlier, found, play if counts else None), file)
