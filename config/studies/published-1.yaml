# The recipe and the figures are from the repository of Dann, Gentile and Pacchiano:
# github.com/pacchiano/modelselection, commit ac37de9. Their rewards are 1 − our losses.
title: "A published table: Gaussian arms, ten greedy bases"
include: shared/published-masters.yaml
seed: 0
runs: 1000 # ten times theirs, so that our own noise decides little
horizons: [20_000]

environment: {kind: gaussian, losses: [0.5, 0, 0.8, 0.9, 0.4], sd: 1}

base_sets:
  band:
    - {kind: ucb_published, scale: 0}
    - {kind: ucb_published, scale: 0}
    - {kind: ucb_published, scale: 0}
    - {kind: ucb_published, scale: 0}
    - {kind: ucb_published, scale: 0}
    - {kind: ucb_published, scale: 0}
    - {kind: ucb_published, scale: 0}
    - {kind: ucb_published, scale: 0}
    - {kind: ucb_published, scale: 0}
    - {kind: ucb_published, scale: 0}
alone: false

claims:
  published:
    statement: No cell of the table of Dann, Gentile and Pacchiano differs detectably from ours
    source: published table
    note: >-
      The rule allows for the fact that 42 cells are compared, and for the scatter of the authors' own reruns. Both
      allowances were chosen after a pilot. The table has only one horizon, so only new seeds can confirm that choice.
    checks:
      - {kind: matches, learner: corral-low, mean: 5722, error: 351, among: 42}
      - {kind: matches, learner: corral, mean: 2556, error: 176, reruns: [2819], among: 42}
      - {kind: matches, learner: corral-high, mean: 807, error: 43, among: 42}
      - {kind: matches, learner: d3rb, mean: 462, error: 179, among: 42}
      - {kind: matches, learner: ed2rb, mean: 339, error: 31, reruns: [430], among: 42}
      - {kind: matches, learner: exp3, mean: 4066, error: 579, among: 42}

figures: {} # it is drawn in config/figures.yaml
