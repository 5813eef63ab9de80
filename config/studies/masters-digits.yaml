title: Every master on the digits problem
include: shared/every-master.yaml
seed: 0
runs: 8
horizons: [2^13]

environment: {kind: digits}

base_sets:
  band: # as in digits
    - {kind: linucb, label: linucb-wide}
    - {kind: linucb, label: linucb-narrow, scale: 0.1}
    - {kind: thompson}

figures: {} # it is drawn in config/figures.yaml
