"""Gather the verdicts and figures in one page."""

from pathlib import Path

from common import listings, report, sealed_bakeoff
from common.logs import logged
from common.project import Project
from corral.data.tables import read_table

with logged(snakemake.log[0]):
    project = Project(snakemake.config)
    studies = {name: project.study(name) for name in project.studies}
    claims = read_table(Path(snakemake.input.claims))
    judged_here = [name for study in studies.values() for name in study.claims]
    figures = [Path(file) for file in snakemake.input.figures]
    contents = report.Contents(
        results=project.results,
        claims=claims[claims["claim"].isin(judged_here)],
        studies=studies,
        figures={file: project.figures[file.stem].caption for file in figures},
        topics=project.settings.topics,
        kinds_of_table=listings.KINDS | sealed_bakeoff.LISTINGS,
        opening=project.settings.opening_figure,
        preset=project.settings.preset,
        tiny=not project.preset.compiled,
        restored=[name for name in studies if project.record(name)["restored"]],
    )
    report.write(contents, Path(snakemake.output[0]))
