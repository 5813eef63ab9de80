title: A base with T^(2/3) regret, against an adversary
include: shared/worst-case.yaml
seed: 0
runs: 64
picking_runs: 1
search: {}
effort_in: # a wrong estimate costs the base much, and in few runs
  band: {"alone:epsilon_greedy": 12, corral: 6}
simulator: {kind: leap, exact_until: 2^20}
horizons: [2^12, 2^16, 2^20, 2^24, 2^28, 2^32, 2^36, 2^40, 2^44, 2^48]
worst_cases: worst-cases/slow-base.yaml
fit_from: 2^32

base_sets:
  band: [{kind: epsilon_greedy, arms: [0, 1]}, {kind: fixed, arm: 2}]
  no bait: [{kind: epsilon_greedy, arms: [0, 1], label: slow, title: ε-greedy}, {kind: fixed, arm: 2}]
  faster base: [{kind: exp3, mixing: true, arms: [0, 1]}]
side_sets:
  no bait: {instances: bait=0, learners: [corral, "alone:slow"]}
  faster base: {instances: bait=0, learners: ["alone:exp3"]}
alone: [epsilon_greedy]

masters: # at its default for M = 2, which is written out so that it can be varied
  corral: {kind: corral, eta: {scale: 2^0.5, power: -1/2}}

vary: {corral: eta, "alone:epsilon_greedy": scale}
vary_by: 4

cross_check:
  simulators: [&half {kind: leap, tolerance: 0.05}]
  runs: 256
  effort: {"alone:epsilon_greedy": 6}
  skip: [corral] # its worst instances are too noisy for this margin, so pareto-slow checks it on baits

distinct_rates: true
claims:
  slow-base-alone:
    statement: ε-greedy alone has T^(2/3) regret
    source: ours
    note: >-
      Its forced exploration alone would give this slope. At a quarter of its ε, its worst regret
      comes from wrong estimates instead, and has the same rate.
    checks:
      - kind: rate
        learner: "alone:epsilon_greedy"
        predicted: 2/3
        tolerance: 0.02
        control: {base_set: faster base, learner: "alone:exp3"}
  corral-three-quarters:
    statement: Under CORRAL with η ∝ 1/√T, that base has T^(3/4)
    source: talk
    slide: CORRAL has T^(3/4) over a base with T^(2/3)
    paper: Theorem 7
    note: >-
      The log power is 1/2 because eliminating ρ from the bound at α = 1/3 leaves
      R^(3/2)·√(η ln T).
    checks:
      - {kind: rate, learner: corral, predicted: 3/4, log_power: 1/2, tolerance: 0.02, control: {base_set: no bait}}
  rates-separate:
    statement: The raw slopes are in the predicted order, and more than 0.04 apart
    source: ours
    checks:
      - {kind: steeper, learner: corral, than: "alone:epsilon_greedy", by: 0.04, control: {base_set: no bait, than: "alone:slow"}}
  leap-converged:
    statement: Halving the leaps' tolerance moves no slope to 2^48 by more than 0.005, for CORRAL, its bases alone, or uniform exploration with no restarts
    source: ours
    checks:
      - {kind: same_slope, learner: "alone:epsilon_greedy", simulator: *half, within: 0.005}

figures: {} # it is drawn in the shared figures of config.yaml
