name: corral
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pip
  # Snakemake is not on conda-forge, so the same pins as for `make` come through pip.
  - pip:
      - --requirement requirements.txt
      - --editable .
