import math
import resource
import sys
import textwrap
import time
from importlib import metadata
from pathlib import Path

from corral.analysis import TABLES
from corral.core.processes import collect_rarely

sys.path.append(str(Path("workflow", "scripts").resolve()))  # as it is for each script
from common import logs
from common.project import ARTICLE, TALK, Project
from common.stamps import wording_of

collect_rarely()
with logs.exiting_on_faults():
    project = Project(config)
    project.protect_inputs()
    FIGURES = project.figures
    PLAYED = [study for study in project.available if project.is_played(study)]
    RESTORED = [study for study in project.available if study not in PLAYED]

STARTED = time.time()
BEGAN_COLD = not project.results.joinpath("logs").exists()
needed = set()  # the studies that this call's targets rest on
searched = set()


pathvars:
    results=str(project.results),
    figures=str(project.figure_folder),


wildcard_constraints:
    # Only what the settings name, so that no other file looks like one of these.
    study=project.any_of(project.available),
    figure=project.any_of(FIGURES),
    group="[^/]+",
    shard=r"\d+",
    shards=r"\d+",


def force_if(is_stale, output):
    """Do as --forcerun does. Dates cannot tell what is stale, since git and copying change them."""
    if is_stale and workflow.is_main_process:
        workflow.dag.forcefiles.add(str(output))


def shared_code(*names):
    """List some files of scripts/common/, and the package's code that puts results into words."""
    files = [f"workflow/scripts/common/{name}" for name in names]
    return files + project.code("report/wording.py")


def study_file(wildcards):
    """It is ancient since the study's stamp, and not its date, says whether it has changed."""
    study = wildcards.study
    force_if(project.has_stale_environments(study), project.results / study / "environments.json")
    return ancient(project.files[study])


def runs_of(wildcards):
    check_tables(wildcards.study)
    return project.runs(wildcards.study)


def tracked_tables(wildcards):
    check_tables(wildcards.study)
    with logs.exiting_on_faults():
        return [ancient(file) for file in project.tracked_files(wildcards.study)]


def check_tables(study):
    needed.add(study)
    force_if(project.has_stale_tables(study), project.results / study / "stamp.json")


def built_figure(wildcards):
    return to_publish(f"{wildcards.figure}.png", project.figure_folder)


def built_file(wildcards):
    return to_publish(wildcards.file, project.results)


def to_publish(name, folder):
    force_if(project.differs(project.built / name, folder / name), folder / name)
    return project.built / name


def tables_to_track(wildcards):
    force_if(project.has_untracked_tables(), project.results / "published.txt")
    return project.tables(project.studies)


def searches(wildcards):
    if not project.searches_as_published:
        sys.exit("A search needs the published sizes. Of a preset, only budget_factor may change.")
    names = [study for study in project.studies if project.study(study).worst_cases]
    if not names:
        sys.exit("None of these studies keeps its worst cases: give one the key worst_cases.")
    for study in names:
        searched.add(project.results / study / "searched.txt")
        force_if(True, project.results / study / "searched.txt")
    return sorted(searched)


def checks_to_repeat(wildcards):
    studies = project.studies_with_claims()
    if not (project.settings.seed and project.is_at_full_size and studies):
        sys.exit("A repeat needs a seed other than 0, full sizes, and a study with claims.")
    return project.tables(studies, ["checks"])


def seconds_used(who):
    used = resource.getrusage(who)
    return math.ceil(used.ru_utime + used.ru_stime)


def say(words):
    print(textwrap.fill(words, 100, break_on_hyphens=False), file=sys.stderr)


onstart:
    # Snakemake's limit on jobs a second sets a timer at each job's end, and each timer sets another.
    # After a hundred jobs they fill a core. No setting lifts that limit, and only a cluster needs it.
    if workflow.local_exec:
        workflow.scheduler.job_rate_limiter = None


onsuccess:
    for line in logs.warnings(project.results / "logs", STARTED):
        say(line)
    for file in sorted(searched):
        say(file.read_text("utf-8"))
    for study in sorted(needed):
        if gaps := project.gaps(study):
            sys.exit(gaps)
    played = needed.intersection(PLAYED)
    earlier = {study for study in played if project.fitted_at(study) < STARTED}
    for words, studies in (
        ("Played", played - earlier),
        ("Played by an earlier call", earlier),
        ("Restored from tables/", needed - played),
    ):
        if studies:
            say(f"{words} ({len(studies)}): {', '.join(sorted(studies))}.")
    if needed and not project.publishes:
        say(f"No tracked file was replaced. The verdicts and figures are in {project.built}/.")


onerror:
    print(*logs.failures(project.results / "logs", STARTED), sep="\n", file=sys.stderr)
