"""Play one shard of a study's learners on their instances."""

import contextlib
import itertools
import json
from pathlib import Path

from common.catalogue import Catalogue
from common.environments import read_environments
from common.logs import logged
from corral.core.processes import locked
from corral.runs.driver import driving
from corral.runs.planning import Plan
from corral.runs.store import Store

with logged(snakemake.log[0]):
    catalogue = Catalogue(snakemake.config)
    catalogue.preset.apply_to_this_process()
    plan = Plan(study := catalogue.study(snakemake.wildcards.study))
    built = read_environments(Path(snakemake.input.instances), study)
    shards = plan.shards(built.setups, int(snakemake.wildcards.shards))
    own = shards[int(snakemake.wildcards.shard) - 1]
    with driving(plan, catalogue.store) as driver:
        for key, setups in itertools.groupby(own, lambda setup: setup.key):
            # Where another study needs the same runs, one job plays them and the other waits.
            folder = Store(catalogue.store).place(plan.learner(key), study.seed, key.horizon)
            with locked(folder) if folder else contextlib.nullcontext():
                driver.measure(list(setups))
    Path(snakemake.output[0]).write_text(json.dumps(driver.rows), "utf-8")
    print(f"Simulated {driver.simulated:,} new runs.")
