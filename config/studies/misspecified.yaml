title: LinUCB and EXP4 where the linear model may be wrong
seed: 0
runs: 32
picking_runs: 2
horizons: [2^12, 2^14, 2^16, 2^18, 2^20]

environment: {kind: linear, dimension: 3, contexts: [16], misspecification: [0, 1/2, 1]}

base_sets:
  band: [{kind: linucb}, {kind: exp4}]

masters:
  corral: {kind: corral}
  uniform: {kind: uniform_exploration}
  exp3: {kind: exp3}

claims:
  easy-and-robust:
    statement: CORRAL over LinUCB and EXP4 is robust, and gains from linear losses
    checks:
      - {kind: at_least, learner: "alone:linucb", predicted: 1}
      - {kind: at_most, learner: corral, predicted: 1/2, log_power: 1}

figures:
  robust:
    notebook: regret
    caption: Worst-case regret over the misspecification of the linear model.
    parameters: {titles: [When the linear model may be wrong], slopes: ["1/2", "1"]}
