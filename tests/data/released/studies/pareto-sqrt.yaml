title: "The first open problem: η = T^(−e) over a √T base"
seed: 0
runs: 96
picking_runs: 2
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
  e=1/2: {kind: corral, eta: {scale: 1, power: -1/2}}
  e=5/9: {kind: corral, eta: {scale: 1, power: -5/9}}
  e=11/18: {kind: corral, eta: {scale: 1, power: -11/18}}
  e=2/3: {kind: corral, eta: {scale: 1, power: -2/3}}

claims:
  pareto-frontier:
    statement: With η = T^(−e), the exponents over a √T and a T^(2/3) base are at most (e, 1 − e/2)
    checks:
      - {kind: at_most, learner: e=1/2, predicted: 1/2, log_power: 1}
      - {kind: at_most, learner: e=5/9, predicted: 5/9, log_power: 1}
      - {kind: at_most, learner: e=11/18, predicted: 11/18, log_power: 1}
      - {kind: at_most, learner: e=2/3, predicted: 2/3, log_power: 1}

figures: {} # it is drawn in the shared figures of config.yaml
