title: Each master at its best tuning
seed: 0
runs: 192
picking_runs: 3
horizons: [2^12, 2^14, 2^16, 2^18, 2^20]

environment: # the family of sqrt-base
  kind: bait
  grids:
    - {gaps: [1/4, 1/16, {scale: 2, power: -1/2}], rival: 0.5}
    - {gaps: [1/4], rival: 0.75, baits: [0]}

base_sets:
  band: [{kind: exp3, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false

masters:
  corral: {kind: corral}
  uniform: {kind: uniform_exploration}
  exp3: {kind: exp3}

tune:
  corral:
    eta: &every-eta {least: {scale: 1, power: -1}, most: 1}
  uniform:
    eta: *every-eta
    gamma: {least: {scale: 1, power: -1/2}, most: 1}
  exp3:
    eta: *every-eta

claims:
  best-tuned-corral:
    statement: At its best tuning, CORRAL has √T
    note: The log power is that of corral-sqrt.
    checks: [{kind: at_most, learner: corral, predicted: 1/2, log_power: 1}]
  best-tuned-uniform:
    statement: At its best tuning, uniform exploration still pays T^(2/3)
    checks: [{kind: rate, learner: uniform, predicted: 2/3}]
  best-tuned-exp3:
    statement: At its best tuning, the EXP3 master is still nearly linear
    note: >-
      The log power is −1 because its best η should be near ln T/T, the largest at which a bait
      cannot starve a base badly, for a regret near T/ln T. At the shorter horizons the base's own
      √T regret is still a large part of the total, which lowers the slope.
    checks: [{kind: at_least, learner: exp3, predicted: 1, log_power: -1}]
  best-tuned-lowest:
    statement: With all three at their best, CORRAL's regret is the lowest at long horizons
    checks: [{kind: lowest, learner: corral}]

figures:
  best-tuned:
    notebook: regret
    caption: >-
      At each horizon, each master has its best tuning and meets its worst instance. Both are
      chosen on seeds of their own.
    parameters: {titles: [Each master at its best tuning], slopes: ["1/2", "2/3", "1"]}
