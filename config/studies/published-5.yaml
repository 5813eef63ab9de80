# The recipe and the figures are from the repository of Dann, Gentile and Pacchiano:
# github.com/pacchiano/modelselection, commit ac37de9. The report explains the options that
# follow their code.
title: "A published table: the sphere, Thompson sampling in four dimensions"
include: shared/published-masters.yaml
seed: 0
runs: 200
horizons: [20_000]

environment:
  kind: sphere
  theta: [0, 1, 2, 3, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  offset: 1
  noise_mean: 1

base_sets:
  band:
    - {kind: sphere_thompson, offset: 1, scale_by_coordinates: true, grid: {coordinates: [2, 5, 10, 15]}}
alone: false

claims:
  published:
    statement: No cell of the table of Dann, Gentile and Pacchiano differs detectably from ours
    source: published table
    checks:
      - {kind: matches, learner: corral-low, mean: 22568, error: 73, among: 42}
      - {kind: matches, learner: corral, mean: 9703, error: 51, among: 42}
      - {kind: matches, learner: corral-high, mean: 5677, error: 55, among: 42}
      - {kind: matches, learner: d3rb, mean: 13254, error: 4162, among: 42}
      - {kind: matches, learner: ed2rb, mean: 6128, error: 1112, among: 42}
      - {kind: matches, learner: exp3, mean: 32091, error: 3522, among: 42}

figures: {} # it is drawn in config/figures.yaml
