"""Bring the tracked tables, the gallery and the pages' generated tables into line with this run."""

from pathlib import Path

from common import pages
from common.catalogue import TRACKED
from common.logs import logged
from common.project import Project
from common.tracked import track

with logged(snakemake.log[0]):
    project = Project(snakemake.config)
    for study in project.to_track:
        if not project.gaps(study):
            track(project.results / study, TRACKED / study)
    for page in project.pages():
        pages.refresh(page, project.results)
    if project.pages():
        gallery = pages.gallery({name: project.figures[name] for name in project.drawn})
        project.figure_folder.mkdir(exist_ok=True)
        (project.figure_folder / "README.md").write_text(gallery, "utf-8")
    Path(snakemake.output[0]).write_text(
        "".join(f"{each}\n" for each in project.published()), "utf-8"
    )
