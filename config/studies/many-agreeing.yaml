title: Many bases over two arms
seed: 0
runs: 24
picking_runs: 1
simulator: {kind: leap, tolerance: 0.2}
horizons: [2^20]
worst_cases: worst-cases/many-agreeing.yaml

environment: # the lone base is right, or the crowd is, and by several margins
  kind: worst_phases
  arms: 2
  phases: 1
  budget: 0.001
  beside:
    - {kind: phases, losses: [[0, 1]]}
    - {kind: phases, losses: [[1, 0]]}
    - {kind: phases, losses: [[0.45, 0.55]]}
    - {kind: phases, losses: [[0.55, 0.45]]}
    - {kind: phases, losses: [[0.495, 0.505]]}
    - {kind: phases, losses: [[0.505, 0.495]]}

base_sets:
  M = 8: [&lone {kind: fixed, arm: 0}, {repeat: 7, base: &crowd {kind: fixed, arm: 1}}]
  M = 32: [*lone, {repeat: 31, base: *crowd}]
  M = 128: [*lone, {repeat: 127, base: *crowd}]
alone: false

masters:
  weighted: {kind: corral, title: "CORRAL, weighted"}
  agreeing: {kind: corral, feedback: agreeing, title: "CORRAL, agreeing"}
  faster: {kind: corral, feedback: agreeing, eta: {scale: 8, power: -1/2, times: {M: 1/2}}, title: "CORRAL, agreeing, at 8 times its η"}
  exp4: # with agreeing feedback, exponential weights over the bases are EXP4
    kind: uniform_exploration
    feedback: agreeing
    title: EXP4 master
    eta: {scale: 2^0.5, power: -1/2, times: {ln M: 1/2, K: -1/2}}
    gamma: {power: -1/2, times: {ln M: 1/2, K: 1/2}}

claims:
  many-agreeing:
    statement: Over two arms, agreeing feedback leaves CORRAL's √M as it is, at its default η and at 8 times that, while an EXP4 master escapes it
    source: ours
    paper: Section 6
    checks:
      - {kind: at_least, learner: agreeing, against: bases, predicted: 1/2, tolerance: 0.1, control: exp4}
      - {kind: at_least, learner: faster, against: bases, predicted: 1/2, tolerance: 0.1}

figures:
  many-agreeing:
    notebook: many-bases
    caption: Worst-case regret against the number of bases, when they have only two arms to propose.
    parameters: {titles: [Many bases over two arms], every_kind: true}
