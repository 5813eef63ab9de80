rule figures:
    input:
        notebook=lambda w: project.notebook(w.figure),
        tables=lambda w: project.figure_inputs(w.figure),
        code=project.code("report/plots/*.py", "data/tables.py"),
    output:
        report("<results>/built/{figure}.png", caption="../report/figure.rst", category="Figures"),
        "<results>/built/{figure}.pdf",
        executed="<results>/notebooks/{figure}.ipynb",
    log:
        "<results>/logs/figures/{figure}.log",
    conda:
        "../envs/corral.yaml"
    params:
        parameters=lambda w: project.notebook_parameters(w.figure),
        caption=lambda w: FIGURES[w.figure].caption,
        libraries=[metadata.version("matplotlib"), metadata.version("seaborn")],
    message:
        "Drawing {wildcards.figure} with {input.notebook}"
    script:
        "../scripts/figures.py"


rule article:
    input:
        source=ARTICLE,
        included=sorted(ARTICLE.parent.glob("*.typ")),
        claims="<results>/built/claims.csv",
        by_seed="<results>/built/claims_by_seed.csv",
        tables=project.tables(project.studies),
        peers=list(project.results.glob("peers.csv")),
        figures=project.pictures(project.drawn),
        code=shared_code("article.py", "listings.py", "sealed_bakeoff.py"),
    output:
        "<results>/built/article.pdf",
    log:
        "<results>/logs/article.log",
    conda:
        "../envs/corral.yaml"
    message:
        "Setting the article"
    script:
        "../scripts/article.py"


rule report:
    input:
        claims="<results>/built/claims.csv",
        tables=project.tables(project.studies),
        figures=project.pictures(project.drawn),
        topics="config/report.yaml",
        code=shared_code("report.py", "report.html.jinja", "listings.py", "sealed_bakeoff.py"),
    output:
        "<results>/report.html",
    log:
        "<results>/logs/report.log",
    conda:
        "../envs/corral.yaml"
    params:
        titles=lambda w: [project.study(study).title for study in project.studies],
    message:
        "Writing {output}"
    script:
        "../scripts/report.py"
