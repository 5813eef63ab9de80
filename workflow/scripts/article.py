"""Set the article, with its numbers and verdicts from the tables."""

from pathlib import Path

from common import sealed_bakeoff
from common.article import facts, write
from common.catalogue import Catalogue
from common.logs import logged
from corral.data.tables import read_table

with logged(snakemake.log[0]):
    catalogue, given = Catalogue(snakemake.config), snakemake.input
    claims, by_seed = read_table(Path(given.claims)), read_table(Path(given.by_seed))
    found = facts(claims, by_seed, catalogue.results, catalogue.studies)
    if sealed_bakeoff.STUDY in catalogue.studies:
        found |= sealed_bakeoff.facts(catalogue.results)
    if sealed_bakeoff.CLICKS in catalogue.studies:
        found |= sealed_bakeoff.click_facts(catalogue.results)
    found["tiny"] = not catalogue.preset.compiled
    figures = [Path(file).with_suffix(".pdf") for file in given.figures]
    write(Path(given.source), found, figures, Path(snakemake.output[0]))
