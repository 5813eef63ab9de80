import json
import os
import sys
import time

from corral.core.errors import UserError
from corral.workflow.jobs import Workflow
from corral.workflow.logs import failures

try:
    flow = Workflow(config)
    flow.plan_jobs()
except UserError as error:
    sys.exit(str(error))

if workflow.is_main_process:  # a cluster's jobs read this file too
    for each in flow.jobs.values():
        each.set_flag()

RESULTS = flow.results
FIGURES = flow.figure_folder
LOGS = RESULTS / "logs"
RECEIPTS = RESULTS / ".receipts"
SETTINGS = flow.as_argument()
STARTED = time.time()
# Not among a rule's params, or another path to the same Python would rerun everything.
os.environ["CORRAL_PYTHON"] = sys.executable


envvars:
    "CORRAL_PYTHON",


wildcard_constraints:
    study="[^/]+",
    batch="[^/]+",
    figure="[^/]+",


onerror:
    print(failures(LOGS, STARTED), file=sys.stderr)


def signature(*key):
    """The arguments with which a step writes its receipt."""
    planned = flow.jobs[key]
    return ["--", planned.digest, *map(str, [planned.receipt, *planned.outputs])]
