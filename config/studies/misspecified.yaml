title: LinUCB and EXP4 where the linear model may be wrong
include: shared/three-masters.yaml
seed: 0
runs: 8
picking_runs: 2
horizons: [2^12, 2^14, 2^16, 2^18, 2^20]

environment: {kind: linear, dimension: 3, contexts: [16], misspecification: [0, 1/2, 1]}

base_sets:
  band: [{kind: linucb}, {kind: exp4}]

distinct_rates: true
claims:
  robust-rate:
    statement: Over a LinUCB whose model may be wrong, CORRAL has the √T of EXP4 by T = 2^20
    source: ours
    note: >-
      LinUCB cannot leap, so these horizons are short. A LinUCB whose model is slightly wrong leads until EXP4 has
      learnt, and EXP4 learns late because it is starved. Until then, CORRAL has the linear regret of LinUCB. The log
      power is 1, as in corral-sqrt.
    checks: [{kind: at_most, learner: corral, predicted: 1/2, log_power: 1, control: exp3}]

figures:
  robust:
    notebook: regret
    caption: Worst-case regret over the misspecification of the linear model.
    parameters: {titles: [When the linear model may be wrong], slopes: ["1/2", "1"], ylabel: regret at the worst misspecification}
