"""Give each claim its verdict: the weakest under any seed. Every later rule reads this table."""

from pathlib import Path

from corral.claims.judging import judged
from corral.core.errors import UserError
from corral.files.tables import write_table
from corral.workflow import other_seeds
from corral.workflow.logs import logged
from corral.workflow.project import Project

with logged(snakemake.log[0]):
    project = Project(snakemake.config)
    files = [Path(file) for file in snakemake.input.checks]
    studies = [file.parent.name for file in files]
    for study in set(studies) & set(project.studies):
        if (gaps := project.gaps(study)) and project.study(study).claims:
            raise UserError(gaps)  # or the table would lose the study's claims
    own, repeats = judged(files), other_seeds.counted(project, studies)
    places = {name: place for place, name in enumerate(snakemake.params.order)}
    claims = other_seeds.lowered(own, repeats)
    claims = claims.sort_values("claim", key=lambda names: names.map(places), kind="stable")
    if snakemake.params.source:
        claims = claims[claims["source"] == snakemake.params.source]
    write_table(claims, Path(snakemake.output.claims))
    write_table(other_seeds.weakest_first(own, repeats), Path(snakemake.output.by_seed))
