rule environments:
    output:
        directory(RESULTS / "{study}" / "environments"),
    log:
        LOGS / "{study}" / "environments.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=20,
    params:
        step=lambda w: step("environments", SETTINGS, w.study),
        digest=lambda w: plan.studies[w.study].environment_digest(),
    shell:
        "{params.step:q} {output:q} >{log:q} 2>&1"


rule simulate:
    input:
        rules.environments.output,
    output:
        RESULTS / "{study}" / "runs" / "{batch}.json",
    log:
        LOGS / "{study}" / "runs" / "{batch}.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=lambda w: batch(w).minutes,
    params:
        step=lambda w: step("simulate", SETTINGS, w.study),
        learners=lambda w: json.dumps(batch(w).learners),
        digest=lambda w: batch(w).digest,
    shell:
        "{params.step:q} {input:q} {params.learners:q} {output:q} >{log:q} 2>&1"
