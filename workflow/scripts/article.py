"""Set the article, with its numbers and verdicts from the tables."""

from pathlib import Path

from corral.files.tables import read_table
from corral.report.article import facts, write
from corral.workflow.catalogue import Catalogue
from corral.workflow.logs import logged

with logged(snakemake.log[0]):
    catalogue, given = Catalogue(snakemake.config), snakemake.input
    claims, by_seed = read_table(Path(given.claims)), read_table(Path(given.by_seed))
    found = facts(claims, by_seed, catalogue.results, catalogue.studies)
    found["tiny"] = not catalogue.preset.compiled
    figures = [Path(file).with_suffix(".pdf") for file in given.figures]
    write(Path(given.source), found, figures, Path(snakemake.output[0]))
