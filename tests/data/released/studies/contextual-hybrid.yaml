title: ILOVETOCONBANDITS and BISTRO+ on hybrid data
seed: 0
runs: 12
picking_runs: 3
horizons: [2^14, 2^16, 2^18, 2^20, 2^22]

environment:
  kind: hybrid
  contexts: 3
  policies: thresholds
  decoy: 1/8
  switches: [0, {scale: 1/2, power: 1}]
  gaps: [1/2]

base_sets:
  band: [{kind: iltcb, psi: 1}, {kind: bistro_plus}]

masters:
  corral: {kind: corral, eta: {scale: 1/2, power: -1/2}} # one η for the whole application table
  uniform: {kind: uniform_exploration}
  exp3: {kind: exp3}

vary: {corral: eta}

claims:
  bistro-plus-hybrid:
    statement: BISTRO+ alone has T^(2/3) regret on hybrid data
    checks: [{kind: rate, learner: "alone:bistro_plus", predicted: 2/3}]
  iltcb-fails-hybrid:
    statement: ILOVETOCONBANDITS alone has linear regret on hybrid data
    note: The losses switch at T/2, where its last epoch starts.
    checks: [{kind: at_least, learner: "alone:iltcb", predicted: 1}]
  corral-hybrid:
    statement: The same CORRAL has at most T^(3/4) on hybrid data
    note: >-
      The bound is far from tight here: CORRAL has less regret with the switch than without, so
      its worst instance is the i.i.d. one. The log power is that of corral-three-quarters.
    checks: [{kind: at_most, learner: corral, predicted: 3/4, log_power: 1/2}]

figures: {} # it is drawn in the shared figures of config.yaml
