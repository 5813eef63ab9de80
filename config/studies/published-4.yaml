# The recipe and the figures are from the repository of Dann, Gentile and Pacchiano:
# github.com/pacchiano/modelselection, commit ac37de9. The report explains the options that
# follow their code.
title: "A published table: fresh arms, five widths of Thompson sampling"
include: shared/published-masters.yaml
seed: 0
runs: 200
horizons: [20_000]

environment:
  kind: action_sets
  theta: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
  best_reward: 8.104543
  offset: 1
  noise_mean: 1

base_sets:
  band:
    - {kind: linear_thompson, offset: 1, grid: {scale: [0, 0.16, 2.5, 5, 25]}}
alone: false

claims:
  published:
    statement: No cell of the table of Dann, Gentile and Pacchiano differs detectably from ours
    source: published table
    checks:
      - {kind: matches, learner: corral-low, mean: 7622, error: 81, among: 42}
      - {kind: matches, learner: corral, mean: 3718, error: 83, among: 42}
      - {kind: matches, learner: corral-high, mean: 6140, error: 318, among: 42}
      - {kind: matches, learner: d3rb, mean: 1795, error: 899, among: 42}
      - {kind: matches, learner: ed2rb, mean: 891, error: 436, among: 42}
      - {kind: matches, learner: exp3, mean: 7251, error: 1022, among: 42}

figures: {} # it is drawn in config/figures.yaml
