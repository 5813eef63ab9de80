# One fixed instance is not a worst case. This study is here to show what it fails to show.
title: One easy instance
seed: 0
runs: 32
horizons: [2^12, 2^14, 2^16, 2^18, 2^20]

environment: {kind: bernoulli, losses: [0.2, 0.5, 0.8]}

base_sets:
  band: [{kind: exp3}, {kind: ucb}]

masters: # tuned as in sqrt-base
  corral: {kind: corral, eta: {scale: 1, power: -1/2}}
  uniform: {kind: uniform_exploration, gamma: {scale: 2, power: -1/3}}
  exp3: {kind: exp3}

figures:
  easy:
    notebook: regret
    caption: On one fixed instance nothing is starved, the masters do not separate, and the EXP3 master does best.
    parameters:
      titles: ["One easy instance: not a worst case"]
      slopes: ["1/2", "2/3", "1"]
      ylabel: regret
