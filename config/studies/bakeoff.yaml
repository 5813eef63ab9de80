title: Every master over a practical band, on 15 public data sets
seed: 0
runs: 8
horizons: [250, 1000, 2^15] # at the last, every set is played to its end
paired: true
every_instance: true
bakeoff: true

environment: {kind: public_data}

# Under weighted feedback a round counts 1/p times in a base's regression. Alone, and under raw
# feedback, p is 1.
base_sets:
  band: # `corral advise` runs this band too
    - &greedy {kind: linear_greedy, weighted: true, label: greedy, title: greedy, grid: {ridge: [0.1, 1, 10]}}
    - &epsilon {kind: linear_greedy, weighted: true, label: epsilon, title: ε-greedy, grid: {epsilon: [0.02, 0.1, 0.5]}}
    - &linucb {kind: linucb, weighted: true, title: LinUCB, grid: {scale: [0.04, 0.2, 1]}}
    - &thompson {kind: disjoint_thompson, weighted: true, label: thompson, title: Thompson, grid: {scale: [0.04, 0.2, 1]}}
    - &squarecb {kind: squarecb, weighted: true, title: SquareCB, grid: {scale: [1, 10, 100]}}
  few: # the middle setting of each
    - {<<: *greedy, grid: {ridge: [1]}}
    - {<<: *epsilon, grid: {epsilon: [0.1]}}
    - {<<: *linucb, grid: {scale: [0.2]}}
    - {<<: *thompson, grid: {scale: [0.2]}}
    - {<<: *squarecb, grid: {scale: [10]}}
  many: # finer grids over the same ranges
    - {<<: *greedy, grid: {ridge: [0.1, 0.18, 0.32, 0.56, 1, 1.8, 3.2, 5.6, 10]}}
    - {<<: *epsilon, grid: {epsilon: [0.02, 0.03, 0.045, 0.067, 0.1, 0.15, 0.22, 0.33, 0.5]}}
    - {<<: *linucb, grid: {scale: &widths [0.04, 0.06, 0.09, 0.13, 0.2, 0.3, 0.45, 0.67, 1]}}
    - {<<: *thompson, grid: {scale: *widths}}
    - {<<: *squarecb, grid: {scale: [1, 1.8, 3.2, 5.6, 10, 18, 32, 56, 100]}}
side_sets:
  few: &some {learners: [corral, try-all, ed2rb]}
  many: *some

# Each set is scored at the point of a master's grid that does best on the other half of the sets.
# The grids were centred after a pilot of two shuffles on these same sets.
masters:
  corral: &corral
    kind: corral
    title: CORRAL
    grid: {eta: [{scale: 16, power: -1/2}, {scale: 64, power: -1/2}, {scale: 256, power: -1/2}]}
  corral-raw: {<<: *corral, feedback: raw, title: "CORRAL, raw"}
  hedged: &hedged
    kind: hedged_tsallis
    title: hedged Tsallis
    grid: {eta: [{scale: 1, power: -1/2}, {scale: 4, power: -1/2}, {scale: 16, power: -1/2}]}
  hedged-raw: {<<: *hedged, feedback: raw, title: "hedged Tsallis, raw"}
  tsallis: &tsallis {kind: tsallis_inf, title: Tsallis-INF, grid: {scale: [2, 8, 32]}}
  tsallis-raw: {<<: *tsallis, feedback: raw, title: "Tsallis-INF, raw"}
  exp3: &exp3
    kind: exp3
    title: EXP3 master
    grid: {eta: [{scale: 1/2, power: -1/2}, {scale: 3, power: -1/2}, {scale: 18, power: -1/2}]}
  exp3-raw: {<<: *exp3, feedback: raw, title: "EXP3 master, raw"}
  uniform: &uniform
    kind: uniform_exploration
    title: uniform exploration
    grid: {eta: [{scale: 4, power: -1/2}, {scale: 16, power: -1/2}, {scale: 64, power: -1/2}]}
  uniform-raw: {<<: *uniform, feedback: raw, title: "uniform exploration, raw"}
  try-all:
    kind: explore_then_commit
    title: try all, pick the best
    grid: {trials: [{scale: 0.005, power: 2/3}, {scale: 0.02, power: 2/3}, {scale: 0.08, power: 2/3}]}
  balancing: {kind: regret_balancing, title: regret balancing, grid: {width: [0.001, 0.01, 0.1]}}
  d3rb: {kind: d3rb, title: D3RB, grid: &least {least: [0.001, 0.01, 0.1], width: [0.1]}}
  ed2rb: {kind: ed2rb, title: ED2RB, grid: *least}

figures:
  bakeoff:
    notebook: bakeoff
    caption: >-
      Mistakes in one shuffled pass, beyond those of the best of 15 bases in hindsight. Each master
      is tuned on other data sets. A set is won if a paired test over the shuffles says so, at a false
      discovery rate of 5% over all the tests.
