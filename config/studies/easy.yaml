# One fixed instance is not a worst case. This study shows that it cannot tell the masters' rates apart.
title: One easy instance
seed: 0
runs: 32
horizons: [2^12, 2^14, 2^16, 2^18, 2^20]

environment: {kind: bernoulli, losses: [0.2, 0.5, 0.8]}

base_sets:
  band: [{kind: exp3}, {kind: ucb}]

masters:
  corral: {kind: corral, eta: {scale: 1, power: -1/2}}
  uniform: {kind: uniform_exploration, gamma: {scale: 2, power: -1/3}}
  exp3: {kind: exp3}

figures:
  easy:
    notebook: regret
    caption: >-
      On one fixed instance no base is starved. So the masters' rates do not separate, and the EXP3 master does best.
    parameters:
      titles: ["One easy instance: not a worst case"]
      slopes: ["1/2", "2/3", "1"]
      ylabel: regret
