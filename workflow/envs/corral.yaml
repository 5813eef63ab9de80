# The jobs' environment under --software-deployment-method conda. The script beside this file
# installs the pinned packages. Snakemake makes it again when this file changes, so it names them:
# requirements.txt has the SHA-256 151ea6edd1f42191dc329d46d2917dc8a5b732481fb16eb8e48da4525e0fbba3
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pip
