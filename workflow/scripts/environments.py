"""Build the instances that a study measures. It searches for any that is not stored."""

from pathlib import Path

from corral.runs.planning import Plan
from corral.runs.running import driving
from corral.workflow.catalogue import Catalogue
from corral.workflow.environments import Environments
from corral.workflow.logs import logged
from corral.workflow.stamps import stamp_of, write_record

with logged(snakemake.log[0]):
    catalogue = Catalogue(snakemake.config)
    catalogue.preset.apply_to_this_process()
    plan = Plan(catalogue.checked_study(snakemake.wildcards.study))
    looks_harder = catalogue.preset.budget_factor > 1
    searches = any(plan.has_choice(cell) and not plan.is_stored(cell) for cell in plan.cells)
    jobs = snakemake.threads if searches or looks_harder else 1
    with driving(plan, catalogue.store, jobs) as driver:
        tasks = driver.choose(again=looks_harder)
    if catalogue.tracks_tables:
        plan.worst_cases.save()
    stamp = stamp_of(plan.study)
    Environments(stamp, tasks, driver.rows).write(Path(snakemake.output.instances))
    write_record(Path(snakemake.output.stamp), stamp=stamp)
    print(f"Simulated {driver.simulated:,} new runs.")
