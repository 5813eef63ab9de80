# Snakemake reads this by itself, through the link ./profiles.
rerun-incomplete: true # so that a plain `snakemake` resumes an interrupted run
