title: Each master at its best tuning
include: shared/worst-case.yaml
seed: 0
runs: 12
picking_runs: 1
search: {runs: 1}
simulator: leap
horizons: [2^24, 2^32, 2^40, 2^48]
worst_cases: worst-cases/best-tuned.yaml
fit_from: 2^32

base_sets:
  band: [{kind: exp3, mixing: true, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false

masters:
  corral: {kind: corral}
  uniform: {kind: uniform_exploration, title: uniform exploration}
  uniform-no-restarts: {kind: uniform_exploration, restarts: false, title: "uniform exploration, no restarts"}

# A large η leaps slowly, so its ranges stop short of 1. An optimum on an edge is flagged.
tune:
  corral:
    eta: {least: {power: -1}, most: {scale: 64, power: -1/2}}
  uniform: &both
    eta: {least: {power: -3/4}, most: {scale: 16, power: -1/2}, factor: 4}
    gamma: {least: {power: -1/2}, most: {power: -1/8}}
  uniform-no-restarts: *both

distinct_rates: true
claims:
  best-tuned-uniform:
    statement: At its best tuning, uniform exploration still pays T^(2/3), with restarts or without
    source: ours
    checks:
      - &two-thirds {kind: rate, learner: uniform-no-restarts, predicted: 2/3, tolerance: 0.02, control: corral}
      - {<<: *two-thirds, learner: uniform}

figures:
  best-tuned:
    notebook: regret
    caption: >-
      At each horizon, each master has its best tuning and meets its worst instance. Both are
      chosen on seeds of their own. Regret is divided by √T.
    parameters: {titles: [Each master at its best tuning], divide_by: "1/2", slopes: []}
