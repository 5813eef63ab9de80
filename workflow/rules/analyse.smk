rule fits:
    input:
        instances="<results>/{study}/environments.pickle",
        runs=runs_of,
    output:
        expand("<results>/{{study}}/{table}.csv", table=TABLES),
        stamp="<results>/{study}/stamp.json",
    log:
        "<results>/logs/{study}/fits.log",
    wildcard_constraints:
        study=project.any_of(PLAYED),
    conda:
        "../envs/corral.yaml"
    resources:
        mem_mb=lambda w: project.megabytes(w.study),
    message:
        "Fitting {wildcards.study}"
    script:
        "../scripts/fits.py"


rule restore:
    """It stands in for the rules up to fits, where the tracked tables have the study's stamp."""
    input:
        tracked_tables,
    output:
        expand("<results>/{{study}}/{table}.csv", table=TABLES),
        stamp="<results>/{study}/stamp.json",
    log:
        "<results>/logs/{study}/restore.log",
    wildcard_constraints:
        study=project.any_of(RESTORED),
    localrule: True
    conda:
        "../envs/corral.yaml"
    params:
        wording=lambda w: wording_of(project.study(w.study)),
    message:
        "Restoring {wildcards.study}"
    script:
        "../scripts/restore.py"


rule verdicts:
    input:
        checks=project.checks(),
        other_seeds=list(Path("results").glob("other_seeds.csv")),
        code=project.code("claims/other_seeds.py"),
    output:
        claims=report(
            "<results>/built/claims.csv", caption="../report/claims.rst", category="Verdicts"
        ),
        by_seed="<results>/built/claims_by_seed.csv",
    log:
        "<results>/logs/verdicts.log",
    conda:
        "../envs/corral.yaml"
    params:
        order=project.settings.claim_order,
        source=None,
    message:
        "Giving each claim its verdict"
    script:
        "../scripts/verdicts.py"


use rule verdicts as talk_verdicts with:
    input:
        checks=project.tables(project.studies_with_claims(TALK), ["checks"]),
        other_seeds=rules.verdicts.input.other_seeds,
        code=rules.verdicts.input.code,
    output:
        claims="<results>/talk.csv",
        by_seed="<results>/built/talk_by_seed.csv",
    log:
        "<results>/logs/talk.log",
    params:
        order=project.settings.claim_order,
        source=TALK,


rule repeat:
    input:
        checks_to_repeat,
    log:
        "<results>/logs/repeat.log",
    conda:
        "../envs/corral.yaml"
    message:
        "Adding the verdicts under this seed to results/other_seeds.csv"
    script:
        "../scripts/repeat.py"
