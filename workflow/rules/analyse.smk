rule tables:
    input:
        runs=lambda w: [each.outputs[0] for each in flow.simulations(w.study)],
        flag=RECEIPTS / "tables" / "{study}" / "job.flag",
    output:
        flow.tables(["{study}"]),
        RECEIPTS / "tables" / "{study}" / "job.receipt",
    log:
        LOGS / "{study}" / "tables.log",
    resources:
        mem_mb=lambda w: 2000 + flow.data_megabytes[w.study],
        runtime=20,
    params:
        step=lambda w: ["tables", SETTINGS, w.study, str(RESULTS)],
        sign=lambda w: signature("tables", w.study),
    shell:
        '"$CORRAL_PYTHON" -m corral.workflow.steps '
        "{params.step:q} {input.runs:q} {params.sign:q} >{log:q} 2>&1"


rule claims:
    input:
        checks=flow.tables(flow.studies, ["checks"]),
        flag=RECEIPTS / "claims" / "job.flag",
    output:
        table=report(RESULTS / "claims.csv", caption="../report/claims.rst", category="Verdicts"),
        receipt=RECEIPTS / "claims" / "job.receipt",
    log:
        LOGS / "claims.log",
    resources:
        mem_mb=1000,
        runtime=20,
    params:
        step=["claims", json.dumps(flow.settings.claim_order)],
        sign=lambda w: signature("claims"),
    shell:
        '"$CORRAL_PYTHON" -m corral.workflow.steps '
        "{params.step:q} {output.table:q} {input.checks:q} {params.sign:q} >{log:q} 2>&1"
