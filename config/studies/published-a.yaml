# The recipe and the figures are from the repository of Dann, Gentile and Pacchiano:
# github.com/pacchiano/modelselection, commit ac37de9. Their rewards are 1 − our losses.
title: "A published table: Bernoulli arms, nine widths of UCB"
include: shared/published-masters.yaml
seed: 0
runs: 1000 # ten times theirs, so that our own noise decides little
horizons: [20_000]

environment: {kind: bernoulli, losses: [0.9, 0.8, 0.5, 0.2]}

base_sets:
  band:
    - {kind: ucb_published, scale: 0}
    - {kind: ucb_published, scale: 0.08}
    - {kind: ucb_published, scale: 0.16}
    - {kind: ucb_published, scale: 0.64}
    - {kind: ucb_published, scale: 1.24}
    - {kind: ucb_published, scale: 2.5}
    - {kind: ucb_published, scale: 5}
    - {kind: ucb_published, scale: 10}
    - {kind: ucb_published, scale: 25}
alone: false

claims:
  published:
    statement: No cell of the table of Dann, Gentile and Pacchiano differs detectably from ours
    source: published table
    checks:
      - {kind: matches, learner: corral-low, mean: 2524, error: 107, among: 42}
      - {kind: matches, learner: corral, mean: 1570, error: 50, among: 42}
      - {kind: matches, learner: corral-high, mean: 629, error: 23, among: 42}
      - {kind: matches, learner: d3rb, mean: 804, error: 26, among: 42}
      - {kind: matches, learner: ed2rb, mean: 781, error: 26, among: 42}
      - {kind: matches, learner: exp3, mean: 1285, error: 188, among: 42}

figures: {} # it is drawn in config/figures.yaml
