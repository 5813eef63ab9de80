rule tables:
    """Summarise and fit a study's runs, and judge its checks."""
    input:
        plan=lambda w: project.plan_file(w.study),
        runs=lambda w: project.runs(w.study),
    output:
        project.tables(["{study}"]),
    log:
        LOGS / "{study}/tables.log",
    benchmark:
        BENCHMARKS / "{study}/tables.tsv"
    conda:
        "../envs/corral.yaml"
    resources:
        mem_mb=lambda w: 2000 + project.plan(w.study).megabytes,
        runtime=20,
    params:
        # With nothing to do, Snakemake would exit 0 over tables that lack a learner.
        again=lambda w: project.gaps(w.study) and STARTED,
    shell:
        "python -m corral.workflow tables --plan {input.plan:q} --runs {input.runs:q} >{log:q} 2>&1"


rule claims:
    """Give each claim its verdict. The rows of studies that were not asked for stay as they are."""
    input:
        settings=lambda w: project.settings_file(),
        checks=project.tables(project.studies, ["checks"]),
        other_seeds=project.other_seeds(),
        code=lambda w: project.code("workflow/other_seeds.py"),
    output:
        table=update(
            report(RESULTS / "claims.csv", caption="../report/claims.rst", category="Verdicts")
        ),
        kept=RESULTS / "copies" / "claims.csv",
    log:
        LOGS / "claims.log",
    benchmark:
        BENCHMARKS / "claims.tsv"
    conda:
        "../envs/corral.yaml"
    resources:
        mem_mb=1000,
        runtime=20,
    shell:
        "python -m corral.workflow claims --settings {input.settings:q} --checks {input.checks:q} "
        "--out {output.table:q} >{log:q} 2>&1 && cp {output.table:q} {output.kept:q}"


rule talk_claims:
    """The same for the talk's own claims, in a table of their own."""
    input:
        settings=lambda w: project.settings_file(),
        checks=project.tables(project.talk_studies, ["checks"]),
        other_seeds=project.other_seeds(),
        code=lambda w: project.code("workflow/other_seeds.py"),
    output:
        RESULTS / "talk.csv",
    log:
        LOGS / "talk.log",
    benchmark:
        BENCHMARKS / "talk.tsv"
    conda:
        "../envs/corral.yaml"
    resources:
        mem_mb=1000,
        runtime=20,
    shell:
        "python -m corral.workflow claims --settings {input.settings:q} --checks {input.checks:q} "
        "--source talk --out {output:q} >{log:q} 2>&1"


rule repeat:
    """Add the verdicts under this seed to results/other_seeds.csv, which later runs heed."""
    input:
        settings=lambda w: project.settings_file(),
        checks=project.tables(project.judged_studies, ["checks"]),
    output:
        temp(RESULTS / "repeated.txt"),
    log:
        LOGS / "repeat.log",
    benchmark:
        BENCHMARKS / "repeat.tsv"
    conda:
        "../envs/corral.yaml"
    resources:
        mem_mb=1000,
        runtime=20,
    shell:
        "python -m corral.workflow repeat --settings {input.settings:q} --checks {input.checks:q} "
        "--out {output:q} >{log:q} 2>&1"
