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
  no bait: {instances: bait=0, learners: [corral]}
  faster base: {instances: bait=0, learners: ["alone:exp3"]}
alone: [epsilon_greedy]

masters: # at its default for M = 2, which is written out so that it can be varied
  corral: {kind: corral, eta: {scale: 2^0.5, power: -1/2}}

vary: {corral: eta, "alone:epsilon_greedy": scale}
vary_by: 4

distinct_rates: true
claims:
  slow-base-alone:
    statement: ε-greedy alone has T^(2/3) regret, on oblivious losses in long phases
    source: ours
    note: >-
      Its forced exploration alone would give this slope. But at a quarter of its ε, its worst regret comes from wrong
      estimates, and has the same rate. Losses are oblivious if they do not react to the play. An adaptive adversary,
      which the paper allows, makes the regret of ε-greedy linear by giving its leading arm the loss 1. So do oblivious
      losses that swap between its arms in every round.
    checks:
      - kind: rate
        learner: "alone:epsilon_greedy"
        predicted: 2/3
        tolerance: 0.02
        control: {base_set: faster base, learner: "alone:exp3"}
  corral-three-quarters:
    statement: CORRAL over ε-greedy, with η ∝ 1/√T, has T^(3/4) regret, on oblivious losses in long phases
    source: talk
    slide: CORRAL has T^(3/4) over a base with T^(2/3)
    paper: Theorem 7
    note: >-
      The log power is 1/2 because, at α = 1/3 and the worst ρ, the last two terms of the theorem's bound come to
      R^(3/2)·√(η ln T).
    checks:
      - {kind: rate, learner: corral, predicted: 3/4, log_power: 1/2, tolerance: 0.02, control: {base_set: no bait}}

figures: {} # it is drawn in config/figures.yaml
