title: Regret against γ, under uniform exploration
include: shared/sweep-family.yaml
seed: 0
runs: 8
picking_runs: 1
search: {runs: 1}
simulator: leap
horizons: [2^46]
worst_cases: worst-cases/gamma.yaml

base_sets:
  band: &band [{kind: exp3, mixing: true, arms: [0, 1]}, {kind: fixed, arm: 2}]
  no bait: *band
side_sets:
  no bait: {instances: bait=0, learners: [uniform]}
alone: false

masters:
  uniform: {kind: uniform_exploration}

sweep:
  uniform:
    gamma: [2^-31, 2^-27, 2^-23, 2^-19, 2^-15, 2^-11, 2^-7, 2^-3]

claims:
  gamma-tradeoff:
    statement: Uniform exploration pays at least of order √(T/γ) at a small γ, and γT at a large one
    source: ours
    paper: Section 3.1
    note: >-
      The two terms are equal at γ = T^(−1/3), so no γ avoids T^(2/3). The limits on regret were chosen on a pilot at T
      = 2^48.
    checks:
      - {kind: level, learner: uniform, against: gamma, over: [2^-31, 2^-19], per: {T: 1/2, gamma: -1/2}, least: 1, control: {base_set: no bait}}
      - {kind: level, learner: uniform, against: gamma, over: [2^-11, 2^-3], per: {gamma: 1, T: 1}, least: 1/4}

figures: {} # it is drawn in config/figures.yaml
