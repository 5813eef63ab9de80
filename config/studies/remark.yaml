title: Agreeing feedback, against an adversary
seed: 0
runs: 16
picking_runs: 1
search: {}
simulator: leap
horizons: [2^35, 2^47, 2^59]
worst_cases: worst-cases/remark.yaml

environment:
  kind: worst_phases
  arms: 3
  phases: 3
  budget: 0.1
  beside:
    - {kind: bait, grids: [{gaps: [1/2], rival: 1, baits: [0, {power: 3/4}, {scale: 1/16, power: 1}]}]}
    - {kind: phases, ends: [{power: 13/16}], losses: [[0.15, 1, 0], [0, 1, 1]]} # like CORRAL's worst instance in sqrt-base

base_sets:
  band: [{repeat: 2, base: {kind: exp3, mixing: true, arms: [0, 1]}}, &rival {kind: fixed, arm: 2}]
  on the rival's arm too: [{kind: exp3, mixing: true}, *rival]
side_sets:
  on the rival's arm too: {learners: [agreeing]}
effort_in:
  on the rival's arm too: {agreeing: 192} # single runs have huge regrets of either sign
alone: false

masters:
  agreeing: {kind: audited_corral, feedback: agreeing, title: "CORRAL, agreeing"}
  weighted: {kind: corral, title: "CORRAL, weighted"}
  uniform: {kind: uniform_exploration, feedback: agreeing, restarts: false, title: "uniform exploration, agreeing"}

claims:
  remark-sharing:
    statement: With agreeing feedback, CORRAL keeps √T over EXP3 and the inequality of its proof, and has less regret over copies of Thompson sampling
    source: paper
    paper: Remark in Section 3.2
    note: >-
      The Remark shares a loss among bases that propose the same policy. There are no contexts here, so a policy is an
      arm. The limit on regret was chosen on a pilot at T = 2^32.
    checks:
      - {kind: level, learner: agreeing, per: {T: 1/2, ln T: 1}, most: 32, control: uniform}
      - {kind: level, base_set: on the rival's arm too, learner: agreeing, per: {T: 1/2, ln T: 1}, most: 32}
      - {kind: bound, learner: agreeing}

figures: {} # it is drawn in config/figures.yaml
