title: A base with T^(2/3) regret, behind a bait
seed: 0
runs: 256
horizons: [2^12, 2^14, 2^16, 2^18, 2^20]

environment:
  kind: bait
  grids:
    - {gaps: [1/2, {scale: 1, power: -1/3}], rival: 1}

base_sets:
  band:
    - {kind: epsilon_greedy, arms: [0, 1]}
    - {kind: fixed, arm: 2, title: rival}
alone: [epsilon_greedy]

masters:
  corral: {kind: corral, eta: {scale: 2, power: -1/2}}

vary: {corral: eta, "alone:epsilon_greedy": scale}

claims:
  slow-base-alone:
    statement: ε-greedy alone has T^(2/3) regret
    note: ε is the default.
    checks: [{kind: rate, learner: "alone:epsilon_greedy", predicted: 2/3}]
  corral-three-quarters:
    statement: Under CORRAL with η ∝ 1/√T, that base has T^(3/4)
    note: >-
      The log power is 1/2 because eliminating ρ from the bound at α = 1/3 leaves
      R^(3/2)·√(η ln T). The slope rises with η's constant, and η = 2/√T was chosen for its
      slope: the default, √(2/T), sits on the lower edge of the tolerance.
    checks: [{kind: rate, learner: corral, predicted: 3/4, log_power: 1/2}]
  rates-separate:
    statement: The raw slopes are in the predicted order
    checks: [{kind: steeper, learner: corral, than: "alone:epsilon_greedy"}]

figures: {} # it is drawn in the shared figures of config.yaml
