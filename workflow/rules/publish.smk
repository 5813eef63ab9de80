# Everything is built under results/, and only these rules copy it to where git tracks it.


rule publish_figure:
    input:
        png=built_figure,
        pdf="<results>/built/{figure}.pdf",
    output:
        png="<figures>/{figure}.png",
        pdf="<figures>/{figure}.pdf",
    log:
        "<results>/logs/published/{figure}.log",
    localrule: True
    conda:
        "../envs/corral.yaml"
    message:
        "Publishing {output.png}"
    shell:
        "(cp {input.png:q} {output.png:q} && cp {input.pdf:q} {output.pdf:q}) 2>{log:q}"


rule publish_file:
    input:
        built_file,
    output:
        "<results>/{file}",
    log:
        "<results>/logs/published/{file}.log",
    wildcard_constraints:
        file=r"claims\.csv|article\.pdf",
    localrule: True
    conda:
        "../envs/corral.yaml"
    message:
        "Publishing {output}"
    shell:
        "cp {input:q} {output:q} 2>{log:q}"


rule publish:
    input:
        published=project.published(),
        tables=tables_to_track,
        pages=project.pages(),
        code=shared_code("pages.py", "listings.py"),
    output:
        "<results>/published.txt",
    log:
        "<results>/logs/publish.log",
    localrule: True
    conda:
        "../envs/corral.yaml"
    message:
        "Publishing the tables and the pages"
    script:
        "../scripts/publish.py"


rule costs:
    input:
        "<results>/report.html",
        "<results>/published.txt",
    output:
        update("<results>/costs.csv"),
    log:
        "<results>/logs/costs.log",
    localrule: True
    conda:
        "../envs/corral.yaml"
    resources:
        # As params, these would make the job out of date at every call.
        began_cold=int(BEGAN_COLD),
        own_seconds=lambda w: seconds_used(resource.RUSAGE_SELF),
        jobs_seconds=lambda w: seconds_used(resource.RUSAGE_CHILDREN),
    message:
        "Adding up the costs"
    script:
        "../scripts/costs.py"
