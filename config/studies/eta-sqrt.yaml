# Each range to fit is 2^8 wide or more, and starts a factor 16 from where the two terms meet, at η = T^(−1/2) = 2^-24.
title: Regret against η, over a √T base
include: [shared/bait-with-no-ties.yaml, shared/with-and-without-beta.yaml]
seed: 0
runs: 256
picking_runs: 1
effort: {corral: 8} # at a large η, several baits are all but equally bad
search: {runs: 1, doubt: 0.01}
simulator: leap
horizons: [2^48]
worst_cases: worst-cases/eta-sqrt.yaml

base_sets:
  band: [{kind: exp3, mixing: true, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false

sweep:
  corral:
    eta: [2^-40, 2^-38, 2^-36, 2^-34, 2^-32, 2^-30, 2^-28, 2^-26, 2^-24, 2^-22, 2^-20, 2^-18, 2^-16, 2^-14, 2^-12]
  constant:
    eta: [2^-20, 2^-18, 2^-16, 2^-14, 2^-12]

distinct_rates: true
claims:
  eta-tradeoff-sqrt:
    statement: Over a √T base, CORRAL's regret falls as 1/η, and then rises as η
    source: talk
    slide: the theorem's terms M/η, Tη, −ρ/η and ρ^α·R
    paper: Theorem 7
    note: >-
      The falling side has the log power 1, of ln(ηT), because dropping a bad base costs ln(ηT)/η.
      The rising side is the bound's Tη + R²η. Two effects partly offset each other there: rates rise
      more often at a larger η, which steepens the slope, and at its top the worst bait reaches
      T/2, which flattens it.
    checks:
      - {kind: rate, learner: corral, against: eta, over: [2^-40, 2^-28], predicted: -1, log_power: 1}
      - {kind: rate, learner: corral, against: eta, over: [2^-20, 2^-12], predicted: 1, control: constant}

figures: {} # it is drawn in the shared figures of config.yaml
