title: The talk's other masters, on the family of sqrt-base
seed: 0
runs: 64
picking_runs: 2
horizons: [2^12, 2^14, 2^16, 2^18, 2^20]

environment:
  kind: bait
  grids:
    - {gaps: [1/4, 1/16, {scale: 2, power: -1/2}], rival: 0.5}
    - {gaps: [1/4], rival: 0.75, baits: [0]}

base_sets:
  band: [{kind: exp3, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false

masters:
  try-all: {kind: explore_then_commit}
  corral: {kind: corral, eta: {scale: 1, power: -1/2}}
  slides: {kind: corral_slides, eta: {scale: 1, power: -1/2}}
  hedge: {kind: hedge}

claims:
  try-all-fails:
    statement: Trying all the bases and picking the best has linear regret
    checks: [{kind: at_least, learner: try-all, predicted: 1}]
  hedge-full-information:
    statement: With full information, Hedge already has its best base's √T
    checks: [{kind: at_most, learner: hedge, predicted: 1/2}]

figures:
  other-masters:
    notebook: regret
    caption: >-
      On the bait family that defeats the EXP3 master: explore-then-commit, CORRAL in both its
      forms, and Hedge, which is told every base's loss.
    parameters: {titles: [Other masters on the bait family], slopes: ["1/2", "1"]}
