title: From 2 to 32 learning bases, against an adversary
seed: 0
runs: 8
picking_runs: 1
search: {points: 5, runs: 1}
simulator: leap
horizons: [2^43, 2^59]
worst_cases: worst-cases/dependence-on-m.yaml

environment:
  kind: worst_phases
  arms: 4
  phases: 2
  budget: 0.1
  beside: # every rival must learn that arm 2 is better than arm 3
    - kind: bait
      bad_arm: true
      grids: [{gaps: [1/2], rival: 1, baits: [0, {power: 22/32}, {power: 24/32}, {power: 26/32}]}]
    - {kind: phases, ends: [{power: 13/16}], losses: [[0.15, 1, 0, 1], [0, 1, 1, 1]]} # like CORRAL's worst instance in sqrt-base

base_sets:
  M = 2:
    - &learner {kind: exp3, mixing: true, arms: [0, 1]}
    - &rival {kind: exp3, mixing: true, arms: [2, 3]}
  M = 8: [*learner, {repeat: 7, base: *rival}]
  M = 32: [*learner, {repeat: 31, base: *rival}]
alone: false

masters:
  corral: {kind: corral, title: CORRAL} # η = √(M/T)
  uniform: {kind: uniform_exploration, restarts: false, title: "uniform exploration, no restarts"}

claims:
  many-bases-sqrt:
    statement: Over M learning bases, from 2 to 32, CORRAL's regret is at most of order √(MT) ln T
    source: talk
    slide: master's regret is at most poly(M) times the base's
    paper: Theorem 4
    note: The limit on regret was chosen from the study sqrt-base, which has two bases, at T = 2^32.
    checks:
      - &level {kind: level, base_set: M = 2, learner: corral, per: {M: 1/2, T: 1/2, ln T: 1}, most: 16, control: uniform}
      - {<<: *level, base_set: M = 8}
      - {<<: *level, base_set: M = 32}

figures:
  many-bases:
    notebook: regret
    caption: The worst regret found against the horizon, for masters over 2, 8 and 32 bases.
    parameters:
      titles: [2 learning bases, 8 learning bases, 32 learning bases]
      slopes: ["1/2", "2/3"]
