# The jobs' environment under --software-deployment-method conda. The script beside this file
# installs the pinned packages. Snakemake makes it again when this file changes, so it names them:
# requirements.txt has the SHA-256 7a7cd0015da08fbca26755fd049fc40649c66aede6ebe69656d0cb43f95c11e3
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pip
