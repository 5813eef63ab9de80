title: Choosing between a small class and a far larger one
seed: 0
runs: 2 # they hardly vary, since 4,096 contexts average their noise
simulator: {kind: leap, tolerance: 0.5} # a leap's cost grows with the number of contexts
horizons: [2^48]
every_instance: true

environment: {kind: nested, cells: [1, 4096], gap: 0.4, exceptions: [1/64]} # a share of 1/8 hurts no more

base_sets:
  models:
    - {kind: exp4, mixing: true, cells: 1, label: small, title: "EXP4 (1 cell)"}
    - {kind: exp4, mixing: true, cells: 4096, label: large, title: "EXP4 (4,096 cells)"}

masters:
  corral: {kind: corral, eta: 2^-32}
  uniform: {kind: uniform_exploration, gamma: 2^-20, eta: 2^-33, title: "uniform exploration, γ = 2^−20"}
  wider: {kind: uniform_exploration, gamma: 2^-16, eta: 2^-33, title: "uniform exploration, γ = 2^−16"}
  exp3: {kind: exp3, restarts: false, eta: 2^-31, title: "EXP3 master, no restarts"} # it leaps too slowly to sweep

sweep: # each of these also runs at the η above
  corral: {eta: [2^-28, 2^-27, 2^-26.5, 2^-26]}
  uniform: {eta: &rates [2^-32, 2^-31, 2^-30]}
  wider: {eta: *rates}

claims:
  model-selection:
    statement: At its best η, CORRAL stays nearer to the best model than either baseline does
    source: ours
    paper: Section 6
    note: >-
      The talk's own claim about selecting a model is corollary-11, and this one asks for more. The study leaps at a
      large tolerance, so its regrets may be off by several per cent.
    checks: [{kind: adapts, learner: corral, rivals: masters, control: uniform}]

figures:
  model-selection:
    notebook: selection
    caption: >-
      Each master's regret as a multiple of the right model's. On the left is the largest such multiple, against the
      master's η. On the right, each η is a point. One coordinate is the multiple where the small class is right, and
      the other is the worst multiple where only the large class is right.
