# study → environments → runs → fits and verdicts → figures. See docs/workflow.md.


configfile: "config/config.yaml"


include: "workflow/rules/plan.smk"
include: "workflow/rules/simulate.smk"
include: "workflow/rules/analyse.smk"
include: "workflow/rules/present.smk"


rule all:
    default_target: True
    input:
        # The tables are named too, or committed figures would hide that they are missing.
        study_tables(plan.studies),
        RESULTS / "claims.csv",
        FIGURE_FILES,
        RESULTS / "report.html",
        [RESULTS / "pages.done"] if plan.writes_pages else [],
