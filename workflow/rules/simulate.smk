rule simulate:
    input:
        RECEIPTS / "simulate" / "{study}" / "{batch}" / "job.flag",
    output:
        runs=RESULTS / "{study}" / "runs" / "{batch}.json",
        receipt=RECEIPTS / "simulate" / "{study}" / "{batch}" / "job.receipt",
    log:
        LOGS / "{study}" / "runs" / "{batch}.log",
    priority: 1  # the short jobs of the other rules then keep every core busy to the end
    resources:
        mem_mb=lambda w: 1000 + flow.data_megabytes[w.study],
        runtime=lambda w: flow.batches[w.study, w.batch].minutes,
    params:
        step=lambda w: ["simulate", SETTINGS, w.study, str(RESULTS / ".store")],
        learners=lambda w: json.dumps(flow.batches[w.study, w.batch].learners),
        sign=lambda w: signature("simulate", w.study, w.batch),
    shell:
        '"$CORRAL_PYTHON" -m corral.workflow.steps '
        "{params.step:q} {params.learners:q} {output.runs:q} {params.sign:q} >{log:q} 2>&1"
