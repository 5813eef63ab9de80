title: The baselines with and without restarts
include: shared/short-bait.yaml
seed: 0
runs: 32
picking_runs: 1
simulator: leap
horizons: [2^12, 2^16, 2^20, 2^24] # with no floor, leaps grow as √T

base_sets:
  band: [{kind: exp3, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false

masters:
  uniform: {kind: uniform_exploration, title: uniform exploration}
  uniform-no-restarts:
    kind: uniform_exploration
    title: uniform exploration, no restarts
    restarts: false
  exp3: {kind: exp3, title: EXP3 master}
  exp3-no-restarts: {kind: exp3, title: "EXP3 master, no restarts", restarts: false}

figures:
  restarts:
    notebook: regret
    caption: The two baselines on the bait family, with their bases' restarts on and off.
    parameters:
      titles: [The baselines with and without restarts]
      slopes: ["1/2", "2/3", "1"]
      ylabel: regret on the worst bait
