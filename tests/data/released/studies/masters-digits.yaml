title: Every master on the digits problem
seed: 0
runs: 8
horizons: [2^13]

environment: {kind: digits}

base_sets:
  band: # as in digits
    - {kind: linucb, label: linucb-wide}
    - {kind: linucb, label: linucb-narrow, scale: 0.1}
    - {kind: thompson}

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
