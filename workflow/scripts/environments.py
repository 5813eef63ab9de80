"""Build the instances that a study measures. It searches for any that is not stored."""

from pathlib import Path

from common.catalogue import Catalogue
from common.environments import Environments
from common.logs import logged
from common.stamps import stamp_of, write_record
from corral.runs.driver import driving
from corral.runs.planning import Plan

with logged(snakemake.log[0]):
    catalogue = Catalogue(snakemake.config)
    catalogue.preset.apply_to_this_process()
    plan = Plan(catalogue.checked_study(snakemake.wildcards.study))
    looks_harder = catalogue.preset.budget_factor > 1
    searches = any(map(plan.has_work_to_choose, plan.keys))
    jobs = snakemake.threads if searches or looks_harder else 1
    with driving(plan, catalogue.store, jobs) as driver:
        setups = driver.choose(again=looks_harder)
    if catalogue.tracks_tables:
        plan.worst_cases.save()
    stamp = stamp_of(plan.study)
    Environments(stamp, setups, driver.rows).write(Path(snakemake.output.instances))
    write_record(Path(snakemake.output.stamp), stamp=stamp)
    print(f"Simulated {driver.simulated:,} new runs.")
