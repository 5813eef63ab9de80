title: The talk's other masters, behind a bait
seed: 0
runs: 32
picking_runs: 1
effort: {try-all: 4} # at short horizons a run commits wrongly or does not, so one run says little
search: {points: 4, runs: 1}
horizons: [2^11, 2^13, 2^15, 2^17, 2^19]
worst_cases: worst-cases/other-masters.yaml

# The regret of "try all" jumps once the bait is long enough, at a length that grows with the gap.
# A local search can miss that, so the largest gap is on the grid.
environment:
  kind: bait
  grids:
    - {gaps: [1/2, 1/4, 1/16, {scale: 2, power: -1/2}], rival: 0.5}
    - {gaps: [1/4], rival: 0.75, baits: [0]} # here exploring the rival is what costs

base_sets:
  band: [{kind: exp3, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false

masters:
  try-all: {kind: explore_then_commit}
  corral: {kind: corral, eta: {scale: 1, power: -1/2}}
  slides: {kind: corral_slides, eta: {scale: 1, power: -1/2}, restarts: false} # as printed
  hedge: {kind: hedge}
  exp3: {kind: exp3}
  uniform: {kind: uniform_exploration, restarts: false, title: "uniform exploration, no restarts"}

distinct_rates: true
claims:
  try-all-fails:
    statement: Trying all the bases and picking the best has linear regret
    source: talk
    slide: inefficient, wasteful, nonadaptive
    checks: [{kind: at_least, learner: try-all, predicted: 1, control: uniform}]
  hedge-full-information:
    statement: With full information, Hedge already has its best base's √T
    source: talk
    slide: with full information, an expert algorithm solves it
    note: >-
      The control is the same algorithm with bandit feedback, and with the uniform exploration that suits it best. The
      limit on regret was chosen on a pilot at T = 2^12.
    checks: [{kind: level, learner: hedge, per: {T: 1/2}, most: 4, control: uniform}]

figures:
  other-masters:
    notebook: regret
    caption: >-
      Regret on the worst bait, divided by √T. Beside the EXP3 master and uniform exploration, it shows trying all the
      bases and keeping the best, CORRAL as in the paper and as on the slides, and Hedge, which is told every base's
      loss.
    parameters: {titles: [Other masters on the bait family], divide_by: "1/2", slopes: ["1"], ylabel: regret on the worst bait}
