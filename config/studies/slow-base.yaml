title: A base with T^(2/3) regret, behind a bait
seed: 0
runs: 96
picking_runs: 1
simulator: {kind: leap, exact_until: 2^20}
horizons: [2^12, 2^16, 2^20, 2^24, 2^28, 2^32, 2^36, 2^40, 2^44, 2^48]
fit_from: 2^32

environment: # the family of sqrt-base
  kind: bait
  grids:
    - {gaps: [1/2, 1/8], rival: 0.5}
    - {gaps: [1/2, 1/8], rival: 1}
    - &small
      gaps: [{power: -1/6}, {power: -1/3}, {scale: 2, power: -1/2}]
      baits: [0, {power: 3/4}, {scale: 1/2, power: 1}]
      rival: 0.5
    - {<<: *small, rival: 1}

base_sets:
  band: [{kind: epsilon_greedy, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: [epsilon_greedy]

masters: # at its default for M = 2, which is written out so that it can be varied
  corral: {kind: corral, eta: {scale: 2^0.5, power: -1/2}}

vary: {corral: eta, "alone:epsilon_greedy": scale}
vary_by: 4

cross_check:
  simulators: [&half {kind: leap, tolerance: 0.05}]
  runs: 1024

claims:
  slow-base-alone:
    statement: ε-greedy alone has T^(2/3) regret
    checks: [{kind: rate, learner: "alone:epsilon_greedy", predicted: 2/3, tolerance: 0.02}]
  corral-three-quarters:
    statement: Under CORRAL with η ∝ 1/√T, that base has T^(3/4)
    note: >-
      The log power is 1/2 because eliminating ρ from the bound at α = 1/3 leaves
      R^(3/2)·√(η ln T).
    checks: [{kind: rate, learner: corral, predicted: 3/4, log_power: 1/2, tolerance: 0.02}]
  rates-separate:
    statement: The raw slopes are in the predicted order
    checks: [{kind: steeper, learner: corral, than: "alone:epsilon_greedy"}]
  leap-converged:
    statement: Halving the leaps' tolerance moves no headline slope to 2^48 by more than 0.005
    checks:
      - {kind: same_slope, learner: "alone:epsilon_greedy", simulator: *half, within: 0.005}
      - {kind: same_slope, learner: corral, simulator: *half, within: 0.005}

figures: {} # it is drawn in the shared figures of config.yaml
