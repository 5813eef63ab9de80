title: ILOVETOCONBANDITS and BISTRO+ on hybrid data
seed: 0
runs: 64
picking_runs: 3
simulator: leap
horizons: [2^28, 2^36, 2^44, 2^48, 2^52, 2^56, 2^60]
fit_from: 2^44 # BISTRO+ learns so slowly that, before this, a starved one takes most of the run

environment: # the switch is at 0, T/2, T/4, … √T/2
  kind: hybrid
  contexts: 3
  policies: thresholds
  decoy: 1/8
  decoy_contexts: [1] # in the others ILOVETOCONBANDITS builds a lead, which starves BISTRO+
  gaps: [1/2]

base_sets:
  band: [{kind: iltcb, psi: 1}, {kind: bistro_plus}]

masters: # one η, the default, for the whole application table
  corral: {kind: corral, eta: {scale: 2^0.5, power: -1/2}}
  uniform: {kind: uniform_exploration}

vary: {corral: eta}
vary_by: 4

claims:
  bistro-plus-hybrid:
    statement: BISTRO+ alone has T^(2/3) regret on hybrid data
    checks: [{kind: rate, learner: "alone:bistro_plus", predicted: 2/3, tolerance: 0.02}]
  iltcb-fails-hybrid:
    statement: ILOVETOCONBANDITS alone has linear regret on hybrid data
    checks: [{kind: at_least, learner: "alone:iltcb", predicted: 1, tolerance: 0.02}]
  corral-hybrid:
    statement: The same CORRAL has T^(3/4) on hybrid data
    note: >-
      The log power is that of corral-three-quarters. The decoy misleads in one context of three.
      Where it misleads in all, CORRAL pays only about √T, since restarts cure ILOVETOCONBANDITS.
    checks: [{kind: rate, learner: corral, predicted: 3/4, log_power: 1/2, tolerance: 0.02}]

figures: {} # it is drawn in the shared figures of config.yaml
