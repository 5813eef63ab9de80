# The recipe and the figures are from the repository of Dann, Gentile and Pacchiano:
# github.com/pacchiano/modelselection, commit ac37de9. Their rewards are 1 − our losses.
title: "A published table: Gaussian arms, four widths of UCB"
include: shared/published-masters.yaml
seed: 0
runs: 1000 # ten times theirs, so that our own noise decides little
horizons: [20_000]

environment: {kind: gaussian, losses: [0.5, 0, 0.8, 0.9, 0.4], sd: 1}

base_sets:
  band:
    - {kind: ucb_published, scale: 0}
    - {kind: ucb_published, scale: 4}
    - {kind: ucb_published, scale: 6}
    - {kind: ucb_published, scale: 20}
alone: false

claims:
  published:
    statement: No cell of the table of Dann, Gentile and Pacchiano differs detectably from ours
    source: published table
    checks:
      - {kind: matches, learner: corral-low, mean: 4720, error: 247, among: 42}
      - {kind: matches, learner: corral, mean: 2849, error: 163, reruns: [2713], among: 42}
      - {kind: matches, learner: corral-high, mean: 1254, error: 148, among: 42}
      - {kind: matches, learner: d3rb, mean: 1726, error: 269, among: 42}
      - {kind: matches, learner: ed2rb, mean: 1850, error: 262, among: 42}
      - {kind: matches, learner: exp3, mean: 3022, error: 377, among: 42}

figures: {} # it is drawn in config/figures.yaml
