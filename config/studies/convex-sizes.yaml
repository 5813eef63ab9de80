title: Corollary 10 against the dimension
seed: 0
runs: 4
horizons: [2^21]
every_instance: true

environment: {kind: ball, grid: {shape: [linear, convex], dimension: [4, 8, 16]}}

base_sets: # as in shared/convex-band.yaml
  linear: &band [{kind: scrible, scale: {scale: 2^-0.5, times: {d: 1/2}}}, {kind: bgd, lipschitz: 1/2}]
  convex: *band
side_sets:
  linear: {instances: shape=linear}
  convex: {instances: shape=convex}
alone: false

masters:
  corral: {kind: corral, eta: {power: -1/2, times: {d: -3/2}}}

claims:
  corollary-10:
    statement: At the paper's η, one CORRAL over SCRiBLe and BGD has at most d^(3/2)·√T on linear losses, and at most (dT)^(5/6) on convex ones
    source: paper
    paper: Corollary 10
    note: The limits for a growing dimension d were chosen on a pilot at d = 3.
    checks:
      - {kind: level, base_set: linear, learner: corral, per: {dimension: 3/2, T: 1/2, ln T: 1}, most: 1}
      - {kind: level, base_set: convex, learner: corral, per: {dimension: 5/6, T: 5/6, ln T: 1/3}, most: 1/4}

figures: {} # it is drawn in config/figures.yaml
