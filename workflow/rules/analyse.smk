rule tables:
    input:
        lambda w: [RESULTS / w.study / "runs" / f"{name}.json" for name in plan.batches[w.study]],
    output:
        study_tables(["{study}"]),
    log:
        LOGS / "{study}" / "tables.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=2000,
        runtime=20,
    params:
        step=lambda w: step("tables", SETTINGS, w.study, RESULTS),
        digest=lambda w: plan.studies[w.study].tables_digest(),
    shell:
        "{params.step:q} {input:q} > {log:q} 2>&1"


rule claims:
    input:
        study_tables(plan.studies, ["checks"]),
    output:
        report(RESULTS / "claims.csv", caption="../report/claims.rst", category="Verdicts"),
    log:
        LOGS / "claims.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=20,
    params:
        step=step("claims", json.dumps(plan.settings.claim_order)),
        digest=code_digest("studies/judging.py"),
    shell:
        "{params.step:q} {output:q} {input:q} > {log:q} 2>&1"
