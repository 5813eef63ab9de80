title: CORRAL with and without its increasing rate
seed: 0
runs: 192
horizons: [2^12, 2^14, 2^16, 2^18, 2^20]

environment:
  kind: bait
  grids: [{gaps: [0.4], rival: 0.9}]

base_sets:
  band: [{kind: exp3, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false

masters:
  corral: {kind: corral, eta: {scale: 4, power: -1/2}, title: CORRAL}
  constant: {kind: corral, eta: {scale: 4, power: -1/2}, beta: 1, title: CORRAL with β = 1}

claims:
  increasing-rate:
    statement: Without the increasing rate, the exponent is larger
    note: η = 4/√T was chosen in a prototype, so that thresholds rise often at these horizons.
    checks: [{kind: steeper, learner: constant, than: corral}]

figures:
  increasing-rate:
    notebook: regret
    caption: CORRAL on a bait family, with its increasing rate and with β = 1.
    parameters: {titles: [The increasing rate], slopes: ["1/2", "3/4"]}
