"""Run a figure's notebook with papermill."""

from pathlib import Path

from common.logs import logged
from common.notebooks import execute

with logged(snakemake.log[0]):
    notebook, executed = Path(snakemake.input.notebook), Path(snakemake.output.executed)
    execute(notebook, executed, snakemake.params.parameters)
