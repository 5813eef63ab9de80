title: The talk's example, from inside
seed: 0
runs: 32
horizons: [2^16]

environment:
  kind: bait
  grids:
    - {baits: [{scale: 1/8, power: 1}], gaps: [1/4], rival: 0.5}

base_sets:
  band:
    - {kind: exp3, arms: [0, 1], title: learner (EXP3)}
    - {kind: fixed, arm: 2, title: rival (fixed arm)}

masters:
  exp3: {kind: exp3}
  uniform: {kind: uniform_exploration, gamma: {scale: 2, power: -1/3}}
  corral: {kind: corral, eta: {scale: 1, power: -1/2}}

trace: {runs: 32, points: 129}

figures:
  example:
    notebook: example
    caption: >-
      One base is EXP3, called the learner, and the other is a fixed rival arm. The rival is best for the first eighth
      of the rounds, and the learner afterwards. Alone, the learner finds its good arm at once, but under the EXP3
      master it barely learns. The curves are means of 32 runs.
  inside:
    notebook: inside
    caption: One run of CORRAL on the example, with the restarts of its bases marked.
