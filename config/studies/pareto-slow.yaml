title: "The first open problem: η = T^(−e) over a T^(2/3) base"
include: [shared/bait.yaml, shared/pareto-masters.yaml]
seed: 0
runs: 32
picking_runs: 1
search: {}
simulator: leap
horizons: [2^32, 2^40, 2^48]
worst_cases: worst-cases/pareto-slow.yaml

base_sets:
  band: [{kind: epsilon_greedy, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false

distinct_rates: true
claims:
  pareto-frontier:
    statement: With η = T^(−e), the exponents over a √T and a T^(2/3) base are at most (e, 1 − e/2)
    source: ours
    paper: Section 6
    checks:
      - {kind: at_most, learner: e=1/2, predicted: 3/4, log_power: 1/2, tolerance: 0.02}
      - {kind: at_most, learner: e=5/9, predicted: 13/18, log_power: 1/2, tolerance: 0.02}
      - {kind: at_most, learner: e=11/18, predicted: 25/36, log_power: 1/2, tolerance: 0.02}
      - {kind: at_most, learner: e=2/3, predicted: 2/3, log_power: 1/2, tolerance: 0.02, control: e=1/2}

figures: {} # it is drawn in config/figures.yaml
