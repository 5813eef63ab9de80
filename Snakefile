# study → runs → fits and verdicts → figures. See docs/workflow.md.


configfile: "config/config.yaml"


include: "workflow/rules/plan.smk"
include: "workflow/rules/simulate.smk"
include: "workflow/rules/analyse.smk"
include: "workflow/rules/present.smk"


rule all:
    default_target: True
    input:
        # Every job is named, or committed figures would hide that their tables are missing.
        [file for each in flow.jobs.values() for file in (*each.outputs, each.receipt)],
