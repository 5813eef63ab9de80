"""Give each claim its verdict: the weakest under any seed. Every later rule reads this table."""

from pathlib import Path

from common.catalogue import OTHER_SEEDS
from common.logs import logged
from common.project import Project
from common.stamps import design_of
from corral.claims import other_seeds
from corral.claims.judging import judged
from corral.core.errors import UserError
from corral.data.tables import write_table

with logged(snakemake.log[0]):
    project = Project(snakemake.config)
    files = [Path(file) for file in snakemake.input.checks]
    studies = [file.parent.name for file in files]
    for study in set(studies) & set(project.studies):
        if (gaps := project.gaps(study)) and project.study(study).claims:
            raise UserError(gaps)  # or the table would lose the study's claims
    # Repeats speak only of the published run, and not of one at another size or seed.
    repeated = studies if project.is_as_published else []
    designs = {name: design_of(project.study(name)) for name in repeated}
    own, repeats = judged(files), other_seeds.current(other_seeds.read_record(OTHER_SEEDS), designs)
    places = {name: place for place, name in enumerate(snakemake.params.order)}
    claims = other_seeds.lowered(own, repeats)
    claims = claims.sort_values("claim", key=lambda names: names.map(places), kind="stable")
    if snakemake.params.source:
        claims = claims[claims["source"] == snakemake.params.source]
    write_table(claims, Path(snakemake.output.claims))
    write_table(other_seeds.weakest_first(own, repeats), Path(snakemake.output.by_seed))
