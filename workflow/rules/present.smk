rule figure:
    input:
        lambda w: flow.tables(flow.figures[w.figure].studies),
        RECEIPTS / "figure" / "{figure}" / "job.flag",
    output:
        png=report(FIGURES / "{figure}.png", caption="../report/figure.rst", category="Figures"),
        pdf=FIGURES / "{figure}.pdf",
        executed=RESULTS / "notebooks" / "{figure}.ipynb",
        receipt=RECEIPTS / "figure" / "{figure}" / "job.receipt",
    log:
        LOGS / "figures" / "{figure}.log",
    resources:
        mem_mb=1000,
        runtime=20,
    params:
        step=lambda w: ["figure", str(flow.notebook(w.figure)), flow.notebook_parameters(w.figure)],
        caption=lambda w: flow.figures[w.figure].caption,
        sign=lambda w: signature("figure", w.figure),
    shell:
        '"$CORRAL_PYTHON" -m corral.workflow.steps '
        "{params.step:q} {output.executed:q} {params.sign:q} >{log:q} 2>&1"


rule report_page:
    input:
        RESULTS / "claims.csv",
        flow.tables(flow.studies),
        [FIGURES / f"{name}.png" for name in flow.figures],
        RECEIPTS / "report_page" / "job.flag",
    output:
        page=RESULTS / "report.html",
        receipt=RECEIPTS / "report_page" / "job.receipt",
    log:
        LOGS / "report.log",
    resources:
        mem_mb=1000,
        runtime=20,
    params:
        step=lambda w: ["report", flow.settings.model_dump_json()],
        sign=lambda w: signature("report_page"),
    shell:
        '"$CORRAL_PYTHON" -m corral.workflow.steps '
        "{params.step:q} {output.page:q} {params.sign:q} >{log:q} 2>&1"


rule pages:
    input:
        RESULTS / "claims.csv",
        flow.tables(flow.studies),
        RECEIPTS / "pages" / "job.flag",
    output:
        RECEIPTS / "pages" / "job.receipt",
    log:
        LOGS / "pages.log",
    resources:
        mem_mb=1000,
        runtime=20,
    params:
        step=lambda w: ["pages", str(RESULTS)],
        sign=lambda w: signature("pages"),
    shell:
        '"$CORRAL_PYTHON" -m corral.workflow.steps ' "{params.step:q} {params.sign:q} >{log:q} 2>&1"
