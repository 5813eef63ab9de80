# The recipe and the figures are from the repository of Pacchiano, Dann and Gentile:
# github.com/pacchiano/modelselection, commit ac37de9. Their rewards are 1 − our losses.
title: "A published table: Gaussian arms, four widths of UCB"
seed: 0
runs: 100
horizons: [20_000]

environment: {kind: gaussian, losses: [0.5, 0, 0.8, 0.9, 0.4], sd: 1}

base_sets:
  band:
    - {kind: ucb_published, scale: 0}
    - {kind: ucb_published, scale: 4}
    - {kind: ucb_published, scale: 6}
    - {kind: ucb_published, scale: 20}
alone: false

masters:
  corral-low: {kind: corral, eta: {scale: 0.1, power: -1/2}, step_from: mixed, feedback: raw}
  corral: {kind: corral, eta: {scale: 1, power: -1/2}, step_from: mixed, feedback: raw}
  corral-high: {kind: corral, eta: {scale: 10, power: -1/2}, step_from: mixed, feedback: raw}
  d3rb: {kind: d3rb_as_coded}
  ed2rb: {kind: ed2rb_as_coded}
  exp3: {kind: exp3_gains}

claims:
  published-2:
    statement: Each cell of this row of the published table is matched
    checks:
      - {kind: matches, learner: corral-low, mean: 4720, error: 247}
      - {kind: matches, learner: corral, mean: 2849, error: 163}
      - {kind: matches, learner: corral-high, mean: 1254, error: 148}
      - {kind: matches, learner: d3rb, mean: 1726, error: 269}
      - {kind: matches, learner: ed2rb, mean: 1850, error: 262}
      - {kind: matches, learner: exp3, mean: 3022, error: 377}

figures: {} # it is drawn in the shared figures of config.yaml
