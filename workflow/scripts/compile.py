"""Compile the builds of a group's played studies. Numba keeps them in its own cache."""

from pathlib import Path

from common.logs import logged
from common.project import Project
from corral.runs.planning import Plan, compile_ahead

with logged(snakemake.log[0]):
    project = Project(snakemake.config)
    lines = [
        f"{study} {tag:x}\n"
        for study in project.settings.compile_together[snakemake.wildcards.group]
        if study in project.studies and project.is_played(study)
        for tag in dict.fromkeys(compile_ahead(Plan(project.checked_study(study))))
    ]
    Path(snakemake.output[0]).write_text("".join(lines), "utf-8")
