title: Leaping beside exact play, for each master
seed: 0
runs: 8 # the comparison uses the runs of cross_check, below
simulator: leap
horizons: [2^18]
worst_cases: worst-cases/leap-masters.yaml

environment: {kind: bait, grids: [{gaps: [1/4], rival: 0.75, baits: [{scale: 1/16, power: 1}]}]}

base_sets:
  2 bases: [{kind: exp3, mixing: true, arms: [0, 1], label: mixed, title: EXP3 with mixing}, {kind: fixed, arm: 2}]
  4 bases:
    - {kind: exp3, arms: [0, 1], label: unmixed, title: EXP3}
    - {kind: exp3, mixing: true, arms: [0, 1]}
    - {kind: epsilon_greedy, arms: [0, 1]}
    - {kind: fixed, arm: 2}
alone: [mixed, unmixed, epsilon_greedy]

masters:
  corral: {kind: corral, title: CORRAL}
  no-restarts: {kind: corral, restarts: false, title: CORRAL with no restarts}
  constant: {kind: corral, beta: 1, title: CORRAL with β = 1}
  uniform: {kind: uniform_exploration}
  exp3: {kind: exp3}
  tsallis: {kind: tsallis_inf}

cross_check:
  simulators: [exact]
  runs: 128
  effort: {tsallis: 2, exp3: 2, "alone:epsilon_greedy": 2, constant: 2} # the noisiest

figures: {} # it is drawn in config/figures.yaml
