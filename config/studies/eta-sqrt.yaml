title: Regret against η, over a √T base
include: [shared/sweep-family.yaml, shared/with-and-without-beta.yaml]
seed: 0
runs: 16
picking_runs: 1
search: {runs: 1}
simulator: leap
horizons: [2^46]
worst_cases: worst-cases/eta-sqrt.yaml

base_sets:
  band: [{kind: exp3, mixing: true, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false

sweep:
  corral:
    eta: [2^-35, 2^-31, 2^-27, 2^-23, 2^-19, 2^-15]
  constant:
    eta: [2^-23, 2^-19, 2^-15]

claims:
  eta-tradeoff:
    statement: CORRAL's regret is within the term ln T/η at a small η, and at a large η within ηT ln T over a √T base and T√(η ln T) over a T^(2/3) base
    source: talk
    slide: the theorem's trade-off in η
    paper: Theorem 7
    note: >-
      The limits on regret were chosen on pilots at T = 2^48. Over the √T base, the two terms are equal at η = T^(−1/2).
    checks:
      - {kind: level, learner: corral, against: eta, over: [2^-35, 2^-27], per: {ln T: 1, eta: -1}, most: 1}
      - {kind: level, learner: corral, against: eta, over: [2^-23, 2^-15], per: {eta: 1, T: 1, ln T: 1}, most: 16, control: constant}

figures: {} # it is drawn in config/figures.yaml
