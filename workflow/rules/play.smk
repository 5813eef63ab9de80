rule environments:
    input:
        study_file,
    output:
        instances="<results>/{study}/environments.pickle",
        stamp="<results>/{study}/environments.json",
    log:
        "<results>/logs/{study}/environments.log",
    priority: 2
    conda:
        "../envs/corral.yaml"
    threads: lambda w: project.shards(w.study)
    resources:
        mem_mb=lambda w: project.megabytes(w.study),
        runtime=lambda w: project.minutes(w.study),
    message:
        "Building the instances of {wildcards.study}"
    script:
        "../scripts/environments.py"


rule compile:
    """Several studies share a job, since a process's later builds reuse most of its first."""
    output:
        "<results>/builds/{group}.txt",
    log:
        "<results>/logs/builds/{group}.log",
    priority: 3
    conda:
        "../envs/corral.yaml"
    message:
        "Compiling the learners of the group {wildcards.group}"
    script:
        "../scripts/compile.py"


rule runs:
    input:
        instances="<results>/{study}/environments.pickle",
        builds=lambda w: project.builds(w.study),
    output:
        "<results>/{study}/runs/{shard}-of-{shards}.json",
    log:
        "<results>/logs/{study}/runs/{shard}-of-{shards}.log",
    priority: 1  # the short jobs of the later rules then keep every core busy to the end
    conda:
        "../envs/corral.yaml"
    resources:
        mem_mb=lambda w: project.megabytes(w.study),
        runtime=lambda w: project.minutes(w.study),
    message:
        "Playing {wildcards.study}, part {wildcards.shard} of {wildcards.shards}"
    script:
        "../scripts/runs.py"


rule search:
    """Look for instances that are worse than the stored ones."""
    input:
        searches,


rule search_study:
    output:
        "<results>/{study}/searched.txt",
    log:
        "<results>/logs/{study}/search.log",
    conda:
        "../envs/corral.yaml"
    threads: lambda w: project.shards(w.study)
    resources:
        mem_mb=lambda w: project.megabytes(w.study),
        runtime=lambda w: project.minutes(w.study),
    message:
        "Searching for worse instances of {wildcards.study}"
    script:
        "../scripts/search.py"
