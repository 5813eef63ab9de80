title: Theorem 5 against the number of bases
seed: 0
runs: 4
picking_runs: 1
simulator: leap
horizons: [2^52]
worst_cases: worst-cases/alpha-one-sizes.yaml

environment: {kind: bait, grids: [{gaps: [1/2], rival: 1, baits: [0, {power: 3/4}, {scale: 1/16, power: 1}]}]}

base_sets:
  M = 8: [&base {kind: exp3, retune: false, mixing: true, arms: [0, 1]}, {repeat: 7, base: &rival {kind: fixed, arm: 2}}]
  M = 16: [*base, {repeat: 15, base: *rival}]
  M = 32: [*base, {repeat: 31, base: *rival}]
alone: false

masters: # as in alpha-one
  corral: {kind: corral, eta: {scale: 0.015014, power: -1/2, times: {ln T: -1}}}

distinct_rates: true
claims:
  theorem-5:
    statement: Over a √T base that has only α = 1, CORRAL keeps √T at η = 1/(40 R ln T), and pays in proportion to M
    source: paper
    paper: Theorem 5
    checks: [{kind: rate, learner: corral, against: bases, predicted: 1, tolerance: 0.1}]

figures: {} # it is drawn in the shared figures of config.yaml
