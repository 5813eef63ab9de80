"""What the Snakemake rules plan and call. Nothing here imports Snakemake."""
