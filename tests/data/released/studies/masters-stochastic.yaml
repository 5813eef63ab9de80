title: Every master on the stochastic problem
seed: 0
runs: 64
horizons: [2^16]

environment: {kind: bernoulli, losses: [0.3, 0.4, 0.5, 0.6, 0.7]}

base_sets:
  band: [{kind: exp3}, {kind: ucb}, {kind: ucb, scale: 0, label: greedy}]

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
