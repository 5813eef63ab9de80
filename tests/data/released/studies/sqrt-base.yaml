title: A base with √T regret, behind a bait
seed: 0
runs: 256
horizons: [2^12, 2^14, 2^16, 2^18, 2^20]

environment:
  kind: bait
  grids:
    - {gaps: [1/4, 1/16, {scale: 2, power: -1/2}], rival: 0.5}
    - {gaps: [1/4], rival: 0.75, baits: [0]} # here exploring the rival is what costs

base_sets:
  band:
    - {kind: exp3, arms: [0, 1]}
    - {kind: fixed, arm: 2, title: rival}
alone: [exp3]

masters:
  corral: {kind: corral, eta: {scale: 1, power: -1/2}}
  uniform:
    kind: uniform_exploration
    title: uniform exploration
    gamma: {scale: 2, power: -1/3}
  exp3:
    kind: exp3
    title: EXP3 master
    eta: {scale: 0.8326, power: -1/2} # the default, √(ln 2/T)
  uniform-no-restarts:
    kind: uniform_exploration
    title: uniform exploration, no restarts
    gamma: {scale: 2, power: -1/3}
    restarts: false
  exp3-no-restarts: {kind: exp3, title: "EXP3 master, no restarts", restarts: false}

vary: {corral: eta, uniform: gamma, exp3: eta, "alone:exp3": scale}

claims:
  base-alone:
    statement: EXP3 alone has √T regret
    note: The base has the rate that minimises its regret bound.
    checks: [{kind: rate, learner: "alone:exp3", predicted: 1/2}]
  corral-sqrt:
    statement: CORRAL keeps the base's √T
    note: >-
      The log power is 1 because the bound has the term M ln T/η. η = 1/√T is the talk's order
      with the constant 1.
    checks: [{kind: rate, learner: corral, predicted: 1/2, log_power: 1}]
  uniform-two-thirds:
    statement: Uniform exploration pays T^(2/3)
    note: >-
      γ = 2·T^(−1/3) was chosen in a prototype with its slope in view. It also had less regret
      at T = 2^20 than the default γ.
    checks: [{kind: rate, learner: uniform, predicted: 2/3}]
  exp3-linear:
    statement: The EXP3 master starves its base
    note: >-
      η is the default, and the base restarts with its new range as it does under CORRAL. A slope
      can exceed 1 while regret/T still rises to its limit.
    checks: [{kind: at_least, learner: exp3, predicted: 1}]
  exp3-linear-no-restarts:
    statement: The EXP3 master also starves a base that is never restarted
    note: >-
      This is a control, and not a claim of the talk. The base keeps its rate for the range 1, so
      a single weighted loss moves it a long way, and its regret has heavy tails.
    checks: [{kind: at_least, learner: exp3-no-restarts, predicted: 1}]
  rates-separate:
    statement: The raw slopes are in the predicted order
    checks:
      - {kind: steeper, learner: uniform, than: corral}
      - {kind: steeper, learner: exp3, than: uniform}

figures:
  restarts:
    notebook: regret
    caption: The two baselines on the bait family, with their bases' restarts on and off.
    parameters:
      titles: [The baselines with and without restarts]
      slopes: ["1/2", "2/3", "1"]
      learners: [corral, uniform, exp3, uniform-no-restarts, exp3-no-restarts]
