"""Play one shard of a study's learners on their instances."""

import contextlib
import itertools
import json
from pathlib import Path

from corral.core.locks import locked
from corral.runs.planning import Plan
from corral.runs.running import driving
from corral.runs.store import Store
from corral.workflow.catalogue import Catalogue
from corral.workflow.environments import read_environments
from corral.workflow.logs import logged

with logged(snakemake.log[0]):
    catalogue = Catalogue(snakemake.config)
    catalogue.preset.apply_to_this_process()
    plan = Plan(study := catalogue.study(snakemake.wildcards.study))
    built = read_environments(Path(snakemake.input.instances), study)
    shards = plan.shards(built.tasks, int(snakemake.wildcards.shards))
    own = shards[int(snakemake.wildcards.shard) - 1]
    with driving(plan, catalogue.store) as driver:
        for (learner, horizon), tasks in itertools.groupby(own, lambda t: (t.learner, t.horizon)):
            # Where another study needs the same runs, one job plays them and the other waits.
            shelf = Store(catalogue.store).place(study.learners[learner], study.seed, horizon)
            with locked(shelf) if shelf else contextlib.nullcontext():
                driver.measure(list(tasks))
    Path(snakemake.output[0]).write_text(json.dumps(driver.rows), "utf-8")
    print(f"Simulated {driver.simulated:,} new runs.")
