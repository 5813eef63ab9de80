title: Unstable bases under masters that weight their losses
seed: 0
runs: 3
horizons: [2^16, 2^18, 2^20, 2^22, 2^24] # at shorter ones, the cost of finding the good pair hides the rate

environment: {kind: pairs}

base_sets:
  band:
    - {kind: brittle, arms: [0, 1], label: first, title: first base}
    - {kind: brittle, arms: [2, 3], label: second, title: second base}
alone: false # see impossible-alone

masters:
  corral: {kind: corral, title: CORRAL}
  uniform: {kind: uniform_exploration}
  exp3: {kind: exp3}
  raw: {kind: corral, feedback: raw, title: "CORRAL, raw feedback"}

claims:
  impossible-in-general:
    statement: Over unstable bases, three masters that weight their feedback have linear regret, while the right base alone has constant regret
    source: talk
    slide: impossible in general!
    paper: Theorem 2
    note: >-
      The control pauses the bases that it does not draw, and passes on unweighted losses, so it escapes this example.
      That is no exception to the paper's Theorem 2, in which every base proposes and learns in every round.
    checks:
      - {kind: at_least, learner: corral, predicted: 1, control: raw}
      - {kind: at_least, learner: uniform, predicted: 1}
      - {kind: at_least, learner: exp3, predicted: 1}

figures: {} # it is drawn in config/figures.yaml
