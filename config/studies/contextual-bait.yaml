title: BISTRO+ behind a bait
seed: 0
runs: 32
picking_runs: 1
simulator: leap
horizons: [2^28, 2^36, 2^44, 2^48, 2^52, 2^56, 2^60]
fit_from: 2^44 # BISTRO+ learns so slowly that, before this, a starved one takes most of the run

environment:
  kind: bait
  contexts: 3
  policies: thresholds
  grids: [{gaps: [1/2], rival: 1}]

base_sets:
  band:
    - {kind: bistro_plus, arms: [0, 1]}
    - {kind: fixed, arm: 2, title: rival}
alone: false # alone, the bait changes nothing: see contextual-hybrid

masters: # one η, the default, for the whole application table
  corral: {kind: corral, eta: {scale: 2^0.5, power: -1/2}}
  uniform: {kind: uniform_exploration}

vary: {corral: eta}
vary_by: 4

claims:
  corral-hybrid-tight:
    statement: When a bait starves BISTRO+, CORRAL does pay T^(3/4)
    note: >-
      The log power is that of corral-three-quarters. The rival is a fixed arm, and not
      ILOVETOCONBANDITS.
    checks: [{kind: rate, learner: corral, predicted: 3/4, log_power: 1/2, tolerance: 0.02}]

figures: {} # it is drawn in the shared figures of config.yaml
