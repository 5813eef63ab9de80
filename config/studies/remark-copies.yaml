title: Agreeing feedback, where bases agree and where they cannot
seed: 0
runs: 1024
horizons: [2^9, 2^11, 2^13]
every_instance: true

environment: {kind: bernoulli, losses: [0.3, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5]}

base_sets:
  on two arms: [{repeat: 4, base: {kind: thompson, arms: [0, 1]}}]
  apart: [{kind: thompson, arms: [0, 1]}, {kind: thompson, arms: [2, 3]}, {kind: thompson, arms: [4, 5]}, {kind: thompson, arms: [6, 7]}]
alone: false

masters:
  agreeing: {kind: corral, feedback: agreeing, title: "CORRAL, agreeing"}
  weighted: {kind: corral, title: "CORRAL, weighted"}

claims:
  remark-sharing:
    statement: With agreeing feedback, CORRAL keeps √T over EXP3 and the inequality of its proof, and has less regret over copies of Thompson sampling
    source: paper
    paper: Remark in Section 3.2
    note: >-
      The paper expects a gain where there are few actions. The use of two arms, and the ratio 0.9 that the regrets must
      beat, were chosen on a pilot at T = 2^14. The control's bases have no arm in common, and so never agree.
    checks: [{kind: overtakes, base_set: on two arms, learner: agreeing, than: weighted, below: 0.9, control: {base_set: apart}}]

figures: {} # it is drawn in config/figures.yaml
