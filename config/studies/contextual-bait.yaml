title: BISTRO+ behind a bait
seed: 0
runs: 16
picking_runs: 1
simulator: leap
horizons: [2^36, 2^44, 2^52, 2^60]
fit_from: 2^44 # BISTRO+ learns so slowly that, before this, a starved one takes most of the run

environment:
  kind: bait
  contexts: 3
  policies: thresholds
  grids: [{gaps: [1/2], rival: 1, baits: [0, {scale: 1/16, power: 1}, {scale: 1/4, power: 1}, {scale: 1/2, power: 1}]}]

base_sets:
  band:
    - {kind: bistro_plus, arms: [0, 1]}
    - {kind: fixed, arm: 2, title: rival}
alone: false # alone, the bait changes nothing: see contextual-hybrid

masters: # CORRAL has its default η
  corral: {kind: corral, eta: {scale: 2^0.5, power: -1/2}}
  uniform: {kind: uniform_exploration}

figures:
  contextual-bait:
    notebook: regret
    caption: The regret of two masters over BISTRO+ and a fixed rival arm, on the worst of four baits.
    parameters: {titles: [BISTRO+ behind a bait], slopes: ["2/3", "3/4"], ylabel: regret on the worst bait}
