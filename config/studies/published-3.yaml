# The recipe and the figures are from the repository of Dann, Gentile and Pacchiano:
# github.com/pacchiano/modelselection, commit ac37de9. The report explains the options that
# follow their code.
title: "A published table: the sphere, five widths of Thompson sampling"
include: shared/published-masters.yaml
seed: 0
runs: 200
horizons: [20_000]

environment:
  kind: sphere
  theta: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
  norm: 5
  offset: 1
  noise_mean: 1

base_sets:
  band:
    - {kind: sphere_thompson, offset: 1, grid: {scale: [0, 0.16, 2.5, 5, 25]}}
alone: false

claims:
  published:
    statement: No cell of the table of Dann, Gentile and Pacchiano differs detectably from ours
    source: published table
    checks:
      - {kind: matches, learner: corral-low, mean: 19401, error: 201, among: 42}
      - {kind: matches, learner: corral, mean: 8233, error: 171, among: 42}
      - {kind: matches, learner: corral-high, mean: 4637, error: 191, among: 42}
      - {kind: matches, learner: d3rb, mean: 7521, error: 3005, among: 42}
      - {kind: matches, learner: ed2rb, mean: 5296, error: 2193, among: 42}
      - {kind: matches, learner: exp3, mean: 22465, error: 2396, among: 42}

figures: {} # it is drawn in config/figures.yaml
