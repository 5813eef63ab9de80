"""Add the verdicts under this seed to results/other_seeds.csv."""

from pathlib import Path

import pandas as pd

from corral.claims.judging import judged
from corral.files.tables import write_table
from corral.workflow import other_seeds
from corral.workflow.catalogue import Catalogue
from corral.workflow.logs import logged

with logged(snakemake.log[0]):
    claims = pd.concat(judged([Path(file)]) for file in snakemake.input)
    record = other_seeds.with_repeat(Catalogue(snakemake.config), claims)
    write_table(record, other_seeds.OTHER_SEEDS)
