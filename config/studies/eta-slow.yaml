title: Regret against η, over a T^(2/3) base
include: [shared/sweep-family.yaml, shared/with-and-without-beta.yaml]
seed: 0
runs: 48
picking_runs: 1
search: {runs: 1}
simulator: leap
horizons: [2^46]
worst_cases: worst-cases/eta-slow.yaml

base_sets:
  band: [{kind: epsilon_greedy, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false

sweep:
  corral:
    eta: [2^-39, 2^-35, 2^-31, 2^-27, 2^-23, 2^-19]
  constant:
    eta: [2^-27, 2^-23, 2^-19]

claims:
  eta-tradeoff:
    statement: CORRAL's regret is within the term ln T/η at a small η, and at a large η within ηT ln T over a √T base and T√(η ln T) over a T^(2/3) base
    source: talk
    slide: the theorem's trade-off in η
    paper: Theorem 7
    note: >-
      Over ε-greedy, the two terms are equal near η = T^(−2/3). That result holds only for losses that are fixed in
      advance and have long phases.
    checks:
      - {kind: level, learner: corral, against: eta, over: [2^-39, 2^-35], per: {ln T: 1, eta: -1}, most: 1/2}
      - {kind: level, learner: corral, against: eta, over: [2^-27, 2^-19], per: {T: 1, eta: 1/2, ln T: 1/2}, most: 1, control: constant}

figures: {} # it is drawn in config/figures.yaml
