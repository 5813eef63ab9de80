"""Look for instances that are worse than a study's stored ones, and keep those that clearly are."""

from pathlib import Path

from common.catalogue import Catalogue
from common.logs import logged
from corral.core.errors import UserError
from corral.core.sources import name_of
from corral.runs.driver import driving
from corral.runs.planning import Plan
from corral.runs.worst_case.stored import WorstCases

with logged(snakemake.log[0]):
    catalogue = Catalogue(snakemake.config)
    study = catalogue.checked_study(snakemake.wildcards.study)
    before = WorstCases(study)
    # No earlier search, and no measurement, has had this seed.
    seed = int(name_of(study.seed, "search", before.searches)[:12], 16)
    plan = Plan(study.model_copy(update={"seed": seed}))
    with driving(plan, catalogue.store, snakemake.threads) as driver:
        driver.choose(again=True)
    cases = plan.worst_cases
    cases.searches += 1
    cases.save()
    if driver.rows:
        raise UserError(driver.rows[0]["note"])  # a learner passed a limit
    changed = [
        row
        for key, row in cases.rows.items()
        if (old := before.rows.get(key)) is None
        or (old.instance, old.tuning) != (row.instance, row.tuning)
    ]
    for row in changed:
        print(f"{row.learner} over {row.base_set} at horizon {row.horizon:,}: {row.instance}")
    outcome = (
        f"{snakemake.wildcards.study}: {len(changed)} of {len(cases.rows)} worst cases are new."
    )
    Path(snakemake.output[0]).write_text(outcome, "utf-8")
