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
  band: &band [{kind: exp3, mixing: true, arms: [0, 1]}, {kind: fixed, arm: 2}]
  no bait: *band
side_sets:
  no bait: {instances: bait=0 gap=0.5 rival=1, learners: [corral, uniform-no-restarts, exp3]}
alone: false

masters:
  corral: {kind: corral}
  uniform: {kind: uniform_exploration, title: uniform exploration}
  uniform-no-restarts: {kind: uniform_exploration, restarts: false, title: "uniform exploration, no restarts"}
  exp3: {kind: exp3, title: EXP3 master}

# A large η leaps slowly, so its ranges stop short of 1. An optimum on an edge is flagged.
tune:
  corral:
    eta: {least: {power: -1}, most: {scale: 64, power: -1/2}}
  uniform: &both
    eta: {least: {power: -3/4}, most: {scale: 16, power: -1/2}, factor: 4}
    gamma: {least: {power: -1/2}, most: {power: -1/8}}
  uniform-no-restarts: *both
  exp3:
    eta: {least: {power: -1}, most: {power: -2/3}, factor: 2^0.25}

distinct_rates: true
claims:
  best-tuned-corral:
    statement: At its best tuning, CORRAL has √T
    source: ours
    note: The log power is that of corral-sqrt.
    checks:
      - {kind: at_most, learner: corral, predicted: 1/2, log_power: 1, tolerance: 0.02, control: uniform-no-restarts}
  best-tuned-uniform:
    statement: At its best tuning, uniform exploration still pays T^(2/3), with restarts or without
    source: ours
    checks:
      - &two-thirds {kind: rate, learner: uniform-no-restarts, predicted: 2/3, tolerance: 0.02, control: corral}
      - {<<: *two-thirds, learner: uniform}
  best-tuned-exp3:
    statement: At its best η up to T^(−2/3), an EXP3 master that restarts its bases still pays T/ln T
    source: ours
    note: >-
      The log power is −1 because its best η should be near ln T/T, the largest at which a bait
      cannot starve a base badly, for a regret near T/ln T. What is measured is more like
      T/(ln T − 9), whose slope is a little below that at these horizons. With no bait the same range
      gives T^(2/3), so the range does not force the result.
    checks:
      - {kind: at_least, learner: exp3, predicted: 1, log_power: -1, tolerance: 0.02, control: {base_set: no bait}}
  best-tuned-lowest:
    statement: With these four at their best, CORRAL's regret is the lowest at long horizons
    source: ours
    checks: [{kind: lowest, learner: corral, control: {base_set: no bait}}]

figures:
  best-tuned:
    notebook: regret
    caption: >-
      At each horizon, each master has its best tuning and meets its worst instance. Both are
      chosen on seeds of their own. Regret is divided by √T.
    parameters: {titles: [Each master at its best tuning, "The control, with no bait"], divide_by: "1/2", slopes: [], share_y: true}
