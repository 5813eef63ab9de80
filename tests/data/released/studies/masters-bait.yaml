title: Every master on the bait problem
seed: 0
runs: 64
picking_runs: 2
horizons: [2^18]

environment: # the family of sqrt-base
  kind: bait
  grids:
    - {gaps: [1/4, 1/16, {scale: 2, power: -1/2}], rival: 0.5}
    - {gaps: [1/4], rival: 0.75, baits: [0]}

base_sets:
  band: [{kind: exp3, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: [exp3]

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
