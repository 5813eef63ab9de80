title: Agreeing feedback, against an adversary
seed: 0
runs: 16
picking_runs: 1
search: {}
simulator: leap
horizons: [2^32, 2^40, 2^48]
worst_cases: worst-cases/remark.yaml

environment:
  kind: worst_phases
  arms: 3
  phases: 3
  budget: 0.1
  beside:
    - {kind: bait, grids: [{gaps: [1/2], rival: 1, baits: [0, {power: 3/4}, {scale: 1/16, power: 1}]}]}
    - {kind: phases, ends: [{power: 13/16}], losses: [[0.15, 1, 0], [0, 1, 1]]} # the attack on the headline

base_sets:
  band: [{repeat: 2, base: {kind: exp3, mixing: true, arms: [0, 1]}}, &rival {kind: fixed, arm: 2}]
  on the rival's arm too: [{kind: exp3, mixing: true}, *rival]
side_sets:
  on the rival's arm too: {learners: [agreeing]}
effort_in:
  on the rival's arm too: {agreeing: 3} # a few runs make its regret
alone: false

masters:
  agreeing: {kind: audited_corral, feedback: agreeing, title: "CORRAL, agreeing"}
  weighted: {kind: corral, title: "CORRAL, weighted"}
  uniform: {kind: uniform_exploration, feedback: agreeing, restarts: false, title: "uniform exploration, agreeing"}

distinct_rates: true
claims:
  remark-sharing:
    statement: With agreeing feedback, CORRAL keeps √T over EXP3 and the inequality of its proof, and has less regret over copies of Thompson sampling
    source: paper
    paper: Remark in Section 3.2
    note: >-
      The log power is that of corral-sqrt. Where EXP3 may play the rival's arm too, single runs at 2^48
      can have large regrets of either sign, so under some seeds that check's slope is all but unknown.
    checks:
      - {kind: rate, learner: agreeing, predicted: 1/2, log_power: 1, tolerance: 0.02, control: uniform}
      - {kind: at_most, base_set: on the rival's arm too, learner: agreeing, predicted: 1/2, log_power: 1, tolerance: 0.02}
      - {kind: bound, learner: agreeing}

figures: {} # it is drawn in the shared figures of config.yaml
