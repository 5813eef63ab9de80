title: From 2 to 64 learning bases
seed: 0
runs: 6
picking_runs: 1
search: {points: 5, runs: 1}
simulator: leap
horizons: [2^40, 2^50, 2^60]
worst_cases: worst-cases/dependence-on-m.yaml

environment: # every rival must learn that arm 2 is better than arm 3
  kind: bait
  bad_arm: true
  grids:
    - gaps: [1/2]
      rival: 1
      baits: [0, {power: 22/32}, {power: 23/32}, {power: 24/32}, {power: 25/32}, {power: 26/32}, {power: 27/32}]

base_sets:
  M = 2:
    - &learner {kind: exp3, mixing: true, arms: [0, 1]}
    - &rival {kind: exp3, mixing: true, arms: [2, 3]}
  M = 4: [*learner, {repeat: 3, base: *rival}]
  M = 8: [*learner, {repeat: 7, base: *rival}]
  M = 16: [*learner, {repeat: 15, base: *rival}]
  M = 32: [*learner, {repeat: 31, base: *rival}]
  M = 64: [*learner, {repeat: 63, base: *rival}]
alone: false

masters:
  corral: {kind: corral, title: CORRAL} # η = √(M/T)
  blind: {kind: corral, eta: {scale: 2^0.5, power: -1/2}, title: CORRAL at the η of M = 2}
  uniform: {kind: uniform_exploration}

distinct_rates: true
claims:
  many-bases-sqrt:
    statement: CORRAL keeps √T over any number of learning bases from 2 to 64
    source: talk
    slide: master's regret is at most poly(M) times the base's
    paper: Theorem 4
    note: The log power is that of corral-sqrt.
    checks:
      - &rate {kind: rate, base_set: M = 2, learner: corral, predicted: 1/2, log_power: 1, tolerance: 0.02, control: uniform}
      - {<<: *rate, base_set: M = 4}
      - {<<: *rate, base_set: M = 8}
      - {<<: *rate, base_set: M = 16}
      - {<<: *rate, base_set: M = 32}
      - {<<: *rate, base_set: M = 64}
  dependence-on-m:
    statement: CORRAL's regret grows as √M, at its default η and at the best η for each M
    source: talk
    slide: dependence on M is polynomial
    paper: Section 6
    note: >-
      The rate 1/2 follows from the theorem at η = √(M/T). Only M − 1 bases are bad, which steepens
      the start, so the fit begins at M = 8.
    checks: [{kind: rate, learner: corral, against: bases, over: [8, 64], predicted: 1/2, control: blind}]

figures:
  many-bases:
    notebook: regret
    caption: Worst-case regret against the horizon, for the smallest, a middle and the largest band.
    parameters:
      learners: [corral, uniform]
      base_sets: [M = 2, M = 8, M = 64]
      titles: [2 learning bases, 8 learning bases, 64 learning bases]
      slopes: ["1/2", "2/3"]
