# Snakemake reads this by itself.
rerun-incomplete: true # an interrupted run resumes
show-failed-logs: true
scheduler: greedy
