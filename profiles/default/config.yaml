# Snakemake reads this by itself.
rerun-incomplete: true # so that a plain `snakemake` resumes an interrupted run
scheduler: greedy # every job takes one core, so a solver would only cost time
quiet: [reason, host] # a job's reason lists all its files; `--quiet host` shows it again
