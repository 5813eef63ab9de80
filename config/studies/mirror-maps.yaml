title: How fast each mirror map starves a base
seed: 0
runs: 384
horizons: [2^19]

environment: {kind: bernoulli, losses: [0, 1]}

base_sets:
  arms: [{kind: fixed, arm: 0}, {kind: fixed, arm: 1}]
alone: false

masters: # the same constant rate, so that only the mirror map differs
  log-barrier: {kind: corral, eta: 1.7e-5, beta: 1, title: log barrier}
  entropy: {kind: exp3, eta: 1.7e-5, title: entropy}

trace: {runs: 384, points: 17}

claims:
  mirror-maps:
    statement: 1/p grows like exp(η·loss) under entropy, and like η·loss under the log barrier
    source: talk
    slide: 1/p ≈ exp(η·loss) for Shannon entropy, and η·loss for the log barrier
    paper: Section 3.2
    note: Slopes are fitted over the second half of each run, where η·loss is well above 1.
    checks:
      - {kind: growth, learner: entropy, law: exponential, control: log-barrier}
      - {kind: growth, learner: log-barrier, law: linear, control: entropy}

figures:
  mirror-maps:
    notebook: mirror-maps
    caption: The inverse probability of a base that always loses, under the two mirror maps.
