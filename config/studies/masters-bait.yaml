title: Every master on the bait problem
include: [shared/short-bait.yaml, shared/every-master.yaml]
seed: 0
runs: 32
picking_runs: 1
horizons: [2^18]

base_sets:
  band: [{kind: exp3, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: [exp3]

figures: {} # it is drawn in config/figures.yaml
