title: A study as the first release read it
seed: 3
runs: 3
picking_runs: 1
horizons: [64, 128, 256]
environment: {kind: bait, grids: [{gaps: [1/4, {scale: 2, power: -1/2}], rival: 0.5, baits: [0, {power: 1/2}]}]}
base_sets:
  band: [{kind: exp3, arms: [0, 1]}, {kind: "mine.py:Mine", step: 2, title: my base}, {kind: fixed, arm: 2}]
alone: [exp3, Mine]
masters:
  corral: {kind: corral, eta: {scale: 1, power: -1/2}}
  balance: {kind: d3rb}
  hedge: {kind: hedge}
  smoothed: {kind: smoothed_corral}
  try-all: {kind: explore_then_commit}
vary: {corral: eta}
claims:
  sublinear: {statement: It learns, checks: [{kind: at_most, learner: corral, predicted: 2}]}
