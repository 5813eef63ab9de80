rule figure:
    input:
        tables=lambda w: study_tables(plan.figures[w.figure].studies),
    output:
        png=report(FIGURES / "{figure}.png", caption="../report/figure.rst", category="Figures"),
        pdf=FIGURES / "{figure}.pdf",
        executed=RESULTS / "notebooks" / "{figure}.ipynb",
    log:
        LOGS / "figures" / "{figure}.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=20,
    params:
        step=lambda w: step("figure", plan.notebook(w.figure), plan.notebook_parameters(w.figure)),
        caption=lambda w: plan.figures[w.figure].caption,
        digest=lambda w: plan.figure_digest(w.figure),
    shell:
        "{params.step:q} {output.executed:q} > {log:q} 2>&1"


rule report_page:
    input:
        RESULTS / "claims.csv",
        study_tables(plan.studies),
        FIGURE_FILES,
    output:
        RESULTS / "report.html",
    log:
        LOGS / "report.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=20,
    params:
        step=lambda w: step("report", plan.settings.model_dump_json()),
        digest=plan.report_digest(),
    shell:
        "{params.step:q} {output:q} > {log:q} 2>&1"


rule pages:
    input:
        RESULTS / "claims.csv",
        study_tables(plan.studies),
    output:
        touch(RESULTS / "pages.done"),
    log:
        LOGS / "pages.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=20,
    params:
        step=step("pages", RESULTS),
        digest=code_digest("workflow/pages.py"),
    shell:
        "{params.step:q} > {log:q} 2>&1"
