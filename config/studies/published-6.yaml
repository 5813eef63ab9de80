# The recipe and the figures are from the repository of Dann, Gentile and Pacchiano:
# github.com/pacchiano/modelselection, commit ac37de9. The report explains the options that
# follow their code.
title: "A published table: fresh arms, Thompson sampling in four dimensions"
include: shared/published-masters.yaml
seed: 0
runs: 200
horizons: [20_000]

environment:
  kind: action_sets
  theta: [0, 1, 2, 3, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  norm: 1
  best_reward: 0.393575
  offset: 1
  noise_mean: 1

base_sets:
  band:
    - {kind: linear_thompson, offset: 1, scale_by_coordinates: true, grid: {coordinates: [2, 5, 10, 15]}}
alone: false

claims:
  published:
    statement: No cell of the table of Dann, Gentile and Pacchiano differs detectably from ours
    source: published table
    checks:
      - {kind: matches, learner: corral-low, mean: 5288, error: 40, among: 42}
      - {kind: matches, learner: corral, mean: 3044, error: 52, among: 42}
      - {kind: matches, learner: corral-high, mean: 1777, error: 112, among: 42}
      - {kind: matches, learner: d3rb, mean: 2449, error: 101, among: 42}
      - {kind: matches, learner: ed2rb, mean: 2381, error: 103, among: 42}
      - {kind: matches, learner: exp3, mean: 3807, error: 276, among: 42}

figures: {} # it is drawn in config/figures.yaml
