import math
import sys
import time
from importlib import metadata

from corral.core.garbage import collect_rarely
from corral.workflow.logs import failures
from corral.workflow.project import ARTICLE, Project, exiting_on_faults, put_this_python_first

collect_rarely()
put_this_python_first()
with exiting_on_faults():
    project = Project(config, planning=workflow.is_main_process)

RESULTS = project.results
FIGURES = project.figure_folder
LOGS = RESULTS / "logs"
BENCHMARKS = RESULTS / "benchmarks"
STARTED = time.time()


wildcard_constraints:
    # Only what the settings name, so that no other file looks like one of these.
    study=project.any_of(project.studies),
    figure=project.any_of(project.figures),
    group="[^/]+",
    part="[^/]+",


onstart:
    # Snakemake's limit on jobs a second sets a timer at each job's end, and each timer sets another.
    # After a hundred jobs they fill a core. Only a cluster needs that limit.
    if workflow.local_exec:
        workflow.scheduler.job_rate_limiter = None


onsuccess:
    project.refuse_gaps()


onerror:
    print(failures(LOGS, STARTED), file=sys.stderr)
