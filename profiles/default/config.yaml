# Snakemake reads this by itself.
rerun-incomplete: true # so that a plain `snakemake` resumes an interrupted run
