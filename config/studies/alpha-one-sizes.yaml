title: Theorem 5 against the number of bases
seed: 0
runs: 4
picking_runs: 1
simulator: leap
horizons: [2^51]
worst_cases: worst-cases/alpha-one-sizes.yaml

environment: # as in alpha-one
  kind: worst_phases
  arms: 3
  phases: 3
  budget: 0.05
  beside: {kind: bait, grids: [{gaps: [1/2], rival: 1, baits: [0, {power: 3/4}, {scale: 1/16, power: 1}]}]}

base_sets:
  M = 6: [&base {kind: exp3, retune: false, mixing: true, arms: [0, 1]}, {repeat: 5, base: &rival {kind: fixed, arm: 2}}]
  M = 12: [*base, {repeat: 11, base: *rival}]
  M = 24: [*base, {repeat: 23, base: *rival}]
alone: false

masters: # as in alpha-one
  corral: {kind: corral, eta: {scale: 0.015014, power: -1/2, times: {ln T: -1}}}

claims:
  theorem-5:
    statement: Over a √T base that has only α = 1, CORRAL's regret is at most of order M√T (ln T)², at η = 1/(40 R ln T)
    source: paper
    paper: Theorem 5
    checks:
      - &level {kind: level, base_set: M = 6, learner: corral, per: {M: 1, T: 1/2, ln T: 2}, most: 66.6}
      - {<<: *level, base_set: M = 12}
      - {<<: *level, base_set: M = 24}

figures: {} # it is drawn in config/figures.yaml
