# snakemake --profile workflow/profiles/slurm --config preset=full
# Each rule states its memory and time. Add what your cluster needs, for instance:
#   default-resources: {slurm_account: ..., slurm_partition: ...}
executor: slurm
jobs: 200
latency-wait: 60
