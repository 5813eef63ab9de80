title: CORRAL's logarithm, and the price of its restarts
seed: 0
runs: 32
picking_runs: 1
search: {}
simulator: leap
horizons: [2^30, 2^40, 2^50, 2^60]
worst_cases: worst-cases/log-factor.yaml

environment:
  kind: worst_phases
  arms: 3
  phases: 3
  budget: 0.2
  beside:
    kind: bait
    grids: [{gaps: [1/2, {scale: 2, power: -1/2}], rival: 1, baits: [0, {power: 3/4}, {scale: 1/16, power: 1}]}]

base_sets:
  restarted: [{kind: exp3, mixing: true, arms: [0, 1]}, &rival {kind: fixed, arm: 2}]
  only retuned: [{kind: exp3, mixing: true, forgets: false, arms: [0, 1]}, *rival]
  alone: [{kind: exp3, mixing: true, arms: [0, 1]}]
side_sets:
  alone: {learners: ["alone:exp3"], instances: bait=0}
alone: false

masters:
  corral: {kind: corral}

distinct_rates: true
claims:
  log-factor:
    statement: At its default η, the worst regret found for CORRAL over EXP3 grows as √T ln T
    source: ours
    paper: Lemma 13
    note: >-
      Over these horizons, a factor of ln T adds 0.033 to the slope. So the tolerance rules out the log powers 1/2 and
      3/2.
    checks:
      - {kind: rate, base_set: restarted, learner: corral, predicted: 1/2, log_power: 1, tolerance: 0.012, control: {base_set: alone, learner: "alone:exp3"}}

figures:
  log-factor:
    notebook: price
    caption: The worst regret found, divided by √T. The grey lines are powers of ln T through CORRAL's last point.
  restart-cost:
    notebook: price
    caption: >-
      CORRAL's worst regret as a multiple of its base's, when a restart makes the base forget, and when it only lowers
      the base's learning rate.
    parameters: {view: restarts}
