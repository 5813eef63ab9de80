"""Summarise a study's runs, fit their exponents and judge its checks."""

import json
from pathlib import Path

from common.catalogue import Catalogue
from common.environments import read_environments
from common.logs import logged
from common.stamps import wording_of, write_record
from corral.claims.judging import all_tables
from corral.data.tables import write_table

with logged(snakemake.log[0]):
    name, stamp_file = snakemake.wildcards.study, Path(snakemake.output.stamp)
    study = Catalogue(snakemake.config).study(name)
    built = read_environments(Path(snakemake.input.instances), study)
    rows = [row for file in snakemake.input.runs for row in json.loads(Path(file).read_bytes())]
    for kind, table in all_tables(name, study, built.rows + rows).items():
        write_table(table, stamp_file.with_name(f"{kind}.csv"))
    write_record(stamp_file, stamp=built.stamp, wording=wording_of(study), restored=False)
