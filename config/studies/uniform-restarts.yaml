title: Uniform exploration with restarts, against an adversary and on ramps
seed: 0
runs: 16
picking_runs: 2
# A ramp holds two bases level to within a fraction of a per cent, which the usual leaps are too coarse for.
# The tolerance is named, so that the pick among the instances uses it too.
simulator: {kind: leap, tolerance: 0.0125, exact_until: 2^20}
horizons: [2^12, 2^16, 2^20, 2^24, 2^28, 2^32, 2^36, 2^40, 2^44, 2^48]
worst_cases: worst-cases/uniform-restarts.yaml
fit_from: 2^32

environment:
  kind: worst_phases
  arms: 3
  phases: 3
  budget: 0.2
  beside: {kind: ramps, eta: {scale: 0.832555, power: -1/2}, gamma: &gamma {scale: 1.259921, power: -1/3}}

base_sets:
  band: [{kind: exp3, mixing: true, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false

masters:
  uniform: {kind: uniform_exploration, gamma: *gamma}

distinct_rates: true
claims:
  uniform-two-thirds:
    statement: Uniform exploration pays T^(2/3), with restarts or without
    source: talk
    slide: master has T^(2/3) regret
    paper: Section 3.1
    checks: [{kind: rate, learner: uniform, predicted: 2/3, tolerance: 0.02}]

figures: {} # it is drawn in config/figures.yaml
