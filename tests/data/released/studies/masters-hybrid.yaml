title: Every master on the hybrid problem
seed: 0
runs: 16
picking_runs: 3
horizons: [2^16]

environment: # the family of contextual-hybrid
  kind: hybrid
  contexts: 3
  decoy: 1/8
  switches: [0, {scale: 1/2, power: 1}]
  gaps: [1/2]

base_sets:
  band: [{kind: iltcb, psi: 1}, {kind: bistro_plus}]

masters: # every bandit master, at its defaults
  corral: {kind: corral, title: CORRAL}
  corral-raw: {kind: corral, feedback: raw, title: "CORRAL, raw feedback"}
  smoothed: {kind: smoothed_corral}
  tsallis: {kind: tsallis_inf}
  hedged: {kind: hedged_tsallis}
  uniform: {kind: uniform_exploration}
  exp3: {kind: exp3}
  try-all: {kind: explore_then_commit}
  balancing: {kind: regret_balancing}
  d3rb: {kind: d3rb}
  ed2rb: {kind: ed2rb}
  d3rb-as-coded: {kind: d3rb_as_coded}
  ed2rb-as-coded: {kind: ed2rb_as_coded}

figures: {} # it is drawn in the shared figures of config.yaml
