# snakemake --profile workflow/profiles/slurm --config preset=full
executor: slurm
jobs: 200
latency-wait: 60
default-resources: # add what your cluster needs, such as slurm_account and slurm_partition
  mem_mb: 2000
  runtime: 20
