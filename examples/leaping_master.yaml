# For each learner and horizon, a search finds the losses that hurt it most. They may change twice.
environment: {kind: worst_phases, arms: 3, phases: 3, budget: 0.02}
simulator: leap
horizons: [2^24, 2^36, 2^48]
runs: 32
picking_runs: 8
base_sets:
  band: [{kind: exp3, mixing: true, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: [exp3]
masters:
  refund: {kind: "leaping_master.py:Refund"}
  uniform: {kind: uniform_exploration}
claims:
  refund-sqrt:
    statement: Its regret grows as √T ln T
    checks:
      - {kind: rate, learner: refund, predicted: 1/2, log_power: 1, tolerance: 0.02, control: uniform}
