import json
import sys
import time
from pathlib import Path

from corral.core.errors import UserError
from corral.workflow.logs import failures
from corral.workflow.plan import Plan, code_digest

try:
    plan = Plan(config)
except UserError as error:
    sys.exit(str(error))

RESULTS = plan.results
FIGURES = plan.figure_folder
LOGS = RESULTS / "logs"
TABLES = [
    "regret",
    "picking",
    "search",
    "summary",
    "fits",
    "instances",
    "stability",
    "trace",
    "cross_check",
    "agreement",
    "checks",
    "claims",
]
FIGURE_FILES = [FIGURES / f"{name}.{kind}" for name in plan.figures for kind in ("png", "pdf")]
ENVIRONMENT = str(Path(workflow.basedir, "environment.yml"))
STARTED = time.time()
SETTINGS = plan.as_argument()


wildcard_constraints:
    study="[^/]+",
    figure="[^/]+",


onerror:
    print(failures(LOGS, STARTED), file=sys.stderr)


def study_tables(studies, tables=TABLES):
    return [RESULTS / study / f"{table}.csv" for study in studies for table in tables]


def batch(wildcards):
    return plan.batches[wildcards.study][wildcards.batch]


def step(*arguments):
    return [sys.executable, "-m", "corral.workflow.steps", *map(str, arguments)]
