title: From 8 to 64 learning bases, at the best η for each
seed: 0
runs: 24
picking_runs: 1
search: {points: 5, runs: 1}
simulator: leap
horizons: [2^40]
worst_cases: worst-cases/best-eta.yaml

environment: # every rival must learn that arm 2 is better than arm 3
  kind: bait
  bad_arm: true
  grids: [{gaps: [1/2], rival: 1, baits: [0, {power: 24/32}, {power: 25/32}, {power: 26/32}, {power: 27/32}]}]

base_sets:
  M = 8: [&learner {kind: exp3, mixing: true, arms: [0, 1]}, {repeat: 7, base: &rival {kind: exp3, mixing: true, arms: [2, 3]}}]
  M = 16: [*learner, {repeat: 15, base: *rival}]
  M = 32: [*learner, {repeat: 31, base: *rival}]
  M = 64: [*learner, {repeat: 63, base: *rival}]
alone: false

masters:
  corral: {kind: corral, title: CORRAL at its best η}
  blind: {kind: corral, eta: {scale: 2^0.5, power: -1/2}, title: CORRAL at the η of M = 2}

tune:
  corral:
    eta: {least: {power: -1/2}, most: {scale: 32, power: -1/2}, factor: 2^0.5}

distinct_rates: true
claims:
  dependence-on-m:
    statement: Behind a bait, CORRAL's regret grows as √M, even at the best η for each M
    source: talk
    slide: dependence on M is polynomial
    paper: Section 6
    note: >-
      Only M − 1 of the bases are bad, which makes regret rise faster than √M while M is small. So the fit begins at M =
      8.
    checks: [{kind: rate, learner: corral, against: bases, over: [8, 64], predicted: 1/2, control: blind}]

figures: {}
