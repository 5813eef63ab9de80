# Each range to fit is 2^8 wide or more, and starts a factor 16 from where the two terms meet, at η = T^(−2/3) = 2^-32.
title: Regret against η, over a T^(2/3) base
include: [shared/bait-with-no-ties.yaml, shared/with-and-without-beta.yaml]
seed: 0
runs: 32
picking_runs: 1
search: {}
simulator: leap
horizons: [2^48]
worst_cases: worst-cases/eta-slow.yaml

base_sets:
  band: [{kind: epsilon_greedy, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false

sweep:
  corral:
    eta: [2^-44, 2^-42, 2^-40, 2^-38, 2^-36, 2^-34, 2^-32, 2^-30, 2^-28, 2^-26, 2^-24, 2^-22, 2^-20, 2^-18, 2^-16, 2^-14, 2^-12]
  constant:
    eta: [2^-28, 2^-24, 2^-20, 2^-16, 2^-12]

distinct_rates: true
claims:
  eta-tradeoff-slow:
    statement: Over a T^(2/3) base, CORRAL's regret falls as 1/η, and then rises as √η
    source: talk
    slide: the theorem's terms M/η, Tη, −ρ/η and ρ^α·R
    paper: Theorem 7
    note: >-
      The falling side has the logarithm of eta-tradeoff-sqrt. The rising side is the bound's
      R^(3/2)·√η.
    checks:
      - {kind: rate, learner: corral, against: eta, over: [2^-44, 2^-36], predicted: -1, log_power: 1}
      - {kind: rate, learner: corral, against: eta, over: [2^-28, 2^-12], predicted: 1/2, control: constant}

figures: {} # it is drawn in the shared figures of config.yaml
