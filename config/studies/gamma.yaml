# Each range to fit is 2^8 wide or more, and starts a factor 16 from where the two terms meet, at γ = T^(−1/3) = 2^-16.
title: Regret against γ, under uniform exploration
seed: 0
runs: 48
picking_runs: 1
search: {}
simulator: leap
horizons: [2^48]

environment: # the family of sqrt-base
  kind: bait
  grids:
    - {gaps: [1/2], rival: 0.5}
    - gaps: [1/2, 1/8, {power: -1/6}, {power: -1/3}, {scale: 2, power: -1/2}]
      baits: [0, {power: 3/4}, {scale: 1/2, power: 1}]
      rival: 1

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
    gamma: [2^-28, 2^-26, 2^-24, 2^-22, 2^-20, 2^-18, 2^-16, 2^-14, 2^-12, 2^-10, 2^-8, 2^-6, 2^-4]

distinct_rates: true
claims:
  gamma-tradeoff:
    statement: Under uniform exploration, regret falls as 1/√γ, and then rises as γ
    source: ours
    note: The two sides are the bound's √(MT/γ) and γT.
    checks:
      - {kind: rate, learner: uniform, against: gamma, over: [2^-28, 2^-20], predicted: -1/2, control: {base_set: no bait}}
      - {kind: rate, learner: uniform, against: gamma, over: [2^-12, 2^-4], predicted: 1}

figures: {} # it is drawn in the shared figures of config.yaml
