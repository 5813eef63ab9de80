# Each range to fit is 2^8 wide or more, and starts a factor 16 from where the two terms meet, at γ = T^(−1/3) = 2^-16.
title: Regret against γ, under uniform exploration
include: shared/bait-with-no-ties.yaml
seed: 0
runs: 8
picking_runs: 1
search: {points: 8, runs: 1}
effort_in: # the control varies little, and leaps slowly
  band: {uniform: 3}
simulator: leap
horizons: [2^48]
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
    gamma: [2^-36, 2^-34, 2^-32, 2^-30, 2^-28, 2^-26, 2^-24, 2^-22, 2^-20, 2^-18, 2^-16, 2^-14, 2^-12, 2^-10, 2^-8, 2^-6, 2^-4]

distinct_rates: true
claims:
  gamma-tradeoff:
    statement: Under uniform exploration, regret falls as 1/√γ, and then rises as γ
    source: ours
    paper: Section 3.1
    note: >-
      The two sides are the bound's √(MT/γ) and γT. Thresholds double, so a starved base's range lies
      anywhere from M/γ to twice that, which moves its regret by up to √2. The first range is 2^16 wide
      so that this cannot decide the slope. Over only 2^-28 to 2^-20, the slope is about −0.55.
    checks:
      - {kind: rate, learner: uniform, against: gamma, over: [2^-36, 2^-20], predicted: -1/2, control: {base_set: no bait}}
      - {kind: rate, learner: uniform, against: gamma, over: [2^-12, 2^-4], predicted: 1}

figures: {} # it is drawn in the shared figures of config.yaml
