title: BISTRO+ behind a bait
seed: 0
runs: 16
picking_runs: 1
horizons: [2^12, 2^14, 2^16, 2^18, 2^20]

environment:
  kind: bait
  contexts: 3
  policies: thresholds
  grids:
    - gaps: [1/2]
      rival: 1
      baits: # BISTRO+ is dear, so the grid leaves out short baits, which cost about as much as none
        - 0
        - {scale: 1/16, power: 1}
        - {scale: 1/8, power: 1}
        - {scale: 1/4, power: 1}
        - {scale: 1/2, power: 1}

base_sets:
  band:
    - {kind: bistro_plus, arms: [0, 1]}
    - {kind: fixed, arm: 2, title: rival}
alone: false # alone, the bait changes nothing: see contextual-hybrid

masters:
  corral: {kind: corral, eta: {scale: 1/2, power: -1/2}} # one η for the whole application table
  uniform: {kind: uniform_exploration}
  exp3: {kind: exp3}

vary: {corral: eta}

claims:
  corral-hybrid-tight:
    statement: When a bait starves BISTRO+, CORRAL does pay T^(3/4)
    note: >-
      η is that of corral-iid, and the log power that of corral-three-quarters. The rival is a
      fixed arm, not ILOVETOCONBANDITS. The local slopes rise with T, and a fit to the longer
      horizons alone lies above the tolerance.
    checks: [{kind: rate, learner: corral, predicted: 3/4, log_power: 1/2}]

figures: {} # it is drawn in the shared figures of config.yaml
