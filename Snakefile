# environments → runs → fits → verdicts and figures → article and report. See docs/workflow.md.


configfile: "config/config.yaml"
configfile: "config/figures.yaml"
configfile: "config/report.yaml"
configfile: "config/jobs.yaml"
configfile: "config/quick.yaml"


include: "workflow/rules/common.smk"
include: "workflow/rules/play.smk"
include: "workflow/rules/analyse.smk"
include: "workflow/rules/present.smk"
include: "workflow/rules/publish.smk"


rule all:
    default_target: True
    input:
        # The tables are named too, or committed figures would hide that they are missing.
        project.tables(project.studies),
        "<results>/report.html",
        "<results>/published.txt",
        "<results>/costs.csv",
    message:
        "Gathering every figure and verdict"


rule talk:
    input:
        "<results>/talk.csv",
        project.talk_pictures(),
    message:
        "Gathering the talk's figures and verdicts"
