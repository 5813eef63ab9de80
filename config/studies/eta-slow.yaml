# Each range to fit is 2^8 wide or more, and starts a factor 16 from where the two terms meet, at η = T^(−2/3) = 2^-32.
title: Regret against η, over a T^(2/3) base
seed: 0
runs: 64
picking_runs: 1
simulator: leap
horizons: [2^48]

# The half of the family of sqrt-base in which the bases never tie. A tie takes some η²T leaps.
environment:
  kind: bait
  grids:
    - {gaps: [1/2, 1/8], rival: 1}
    - gaps: [{power: -1/6}, {power: -1/3}, {scale: 2, power: -1/2}]
      baits: [0, {power: 3/4}, {scale: 1/2, power: 1}]
      rival: 1

base_sets:
  band: [{kind: epsilon_greedy, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false

masters:
  corral: {kind: corral}

sweep:
  corral:
    eta: [2^-44, 2^-42, 2^-40, 2^-38, 2^-36, 2^-34, 2^-32, 2^-30, 2^-28, 2^-26, 2^-24, 2^-22, 2^-20, 2^-18, 2^-16, 2^-14, 2^-12]

claims:
  eta-tradeoff-slow:
    statement: Over a T^(2/3) base, CORRAL's regret falls as 1/η, and then rises as √η
    note: >-
      The falling side has the logarithm of eta-tradeoff-sqrt. The rising side is the bound's
      R^(3/2)·√η.
    checks:
      - {kind: rate, learner: corral, against: eta, over: [2^-44, 2^-36], predicted: -1, log_power: 1}
      - {kind: rate, learner: corral, against: eta, over: [2^-28, 2^-12], predicted: 1/2}

figures: {} # it is drawn in the shared figures of config.yaml
