# A plan's date does not matter, since a part's name changes with all that the part depends on.
# No job's output may be ancient: when that job reruns, Snakemake overlooks every job after it.


rule compile:
    """Compile ahead for several studies, since a process's later builds reuse most of its first."""
    input:
        plans=lambda w: [ancient(project.plan_file(study)) for study in project.group(w.group)],
    output:
        RESULTS / "builds" / "{group}.txt",
    log:
        LOGS / "builds/{group}.log",
    benchmark:
        BENCHMARKS / "builds/{group}.tsv"
    priority: 2
    conda:
        "../envs/corral.yaml"
    resources:
        mem_mb=2000,
        runtime=20,
    shell:
        "python -m corral.workflow compile --plans {input.plans:q} --out {output:q} >{log:q} 2>&1"


rule simulate:
    """Play one part of a study. The part's name holds a digest of all that it depends on."""
    input:
        plan=lambda w: ancient(project.plan_file(w.study)),
        builds=lambda w: project.builds(w.study),
    output:
        RESULTS / "{study}" / "runs" / "{part}.json",
    log:
        LOGS / "{study}/runs/{part}.log",
    benchmark:
        BENCHMARKS / "{study}/runs/{part}.tsv"
    priority: 1  # the short jobs of the other rules then keep every core busy to the end
    conda:
        "../envs/corral.yaml"
    resources:
        mem_mb=lambda w: 1000 + project.plan(w.study).megabytes,
        runtime=lambda w: project.plan(w.study).parts[w.part].minutes,
    params:
        store=lambda w: RESULTS / ".store",
    shell:
        "python -m corral.workflow simulate --plan {input.plan:q} --part {wildcards.part:q} "
        "--store {params.store:q} --out {output:q} >{log:q} 2>&1"
