"""Add the verdicts under this seed to results/other_seeds.csv."""

from pathlib import Path

import pandas as pd

from common.catalogue import OTHER_SEEDS, Catalogue
from common.logs import logged
from common.stamps import design_of
from corral.claims import other_seeds
from corral.claims.judging import judged
from corral.data.tables import write_table

with logged(snakemake.log[0]):
    claims = pd.concat(judged([Path(file)]) for file in snakemake.input)
    catalogue = Catalogue(snakemake.config)
    designs = {name: design_of(catalogue.study(name)) for name in catalogue.studies}
    record = other_seeds.with_repeat(other_seeds.read_record(OTHER_SEEDS), claims, designs)
    write_table(record, OTHER_SEEDS)
