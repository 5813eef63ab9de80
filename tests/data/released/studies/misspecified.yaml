title: LinUCB and EXP4 where the linear model may be wrong
seed: 0
runs: 16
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
    statement: CORRAL over LinUCB and EXP4 is sublinear where LinUCB is not, and can beat EXP4
    note: >-
      Robust here means only sublinear: LinUCB's slope is linear, and CORRAL's is below it. The
      stricter rule, which was tried first and fails, is robust-rate.
    checks:
      - {kind: at_least, learner: "alone:linucb", predicted: 1}
      - {kind: steeper, learner: "alone:linucb", than: corral}
  robust-rate:
    statement: There CORRAL even has EXP4's rate, which is more than being sublinear
    note: >-
      A slightly wrong LinUCB is a natural bait: it leads until EXP4 has learnt, and EXP4 learns
      late because it is starved. Until then CORRAL follows LinUCB's linear regret. Its local slope
      peaks and starts to fall, but does not get back to 1/2 at these horizons. The log power is
      that of corral-sqrt.
    checks: [{kind: at_most, learner: corral, predicted: 1/2, log_power: 1}]

figures:
  robust:
    notebook: regret
    caption: Worst-case regret over the misspecification of the linear model.
    parameters: {titles: [When the linear model may be wrong], slopes: ["1/2", "1"]}
