title: Every master on the stochastic problem
include: shared/every-master.yaml
seed: 0
runs: 64
horizons: [2^16]

environment: {kind: bernoulli, losses: [0.3, 0.4, 0.5, 0.6, 0.7]}

base_sets:
  band: [{kind: exp3}, {kind: ucb}, {kind: ucb, scale: 0, label: greedy}]

figures: {} # it is drawn in config/figures.yaml
