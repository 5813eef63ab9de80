"""Summarise a study's runs, fit their exponents and judge its checks."""

import json
from pathlib import Path

from corral.files.tables import write_table
from corral.tables.study_tables import study_tables
from corral.workflow.catalogue import Catalogue
from corral.workflow.environments import read_environments
from corral.workflow.logs import logged
from corral.workflow.stamps import wording_of, write_record

with logged(snakemake.log[0]):
    name, stamp_file = snakemake.wildcards.study, Path(snakemake.output.stamp)
    study = Catalogue(snakemake.config).study(name)
    built = read_environments(Path(snakemake.input.instances), study)
    rows = [row for file in snakemake.input.runs for row in json.loads(Path(file).read_bytes())]
    for kind, table in study_tables(name, study, built.rows + rows).items():
        write_table(table, stamp_file.with_name(f"{kind}.csv"))
    write_record(stamp_file, stamp=built.stamp, wording=wording_of(study), restored=False)
