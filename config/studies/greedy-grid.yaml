# It loosely follows an experiment of Pacchiano and others (2020), but was not checked against their paper.
title: A master over 18 rates of exploration
seed: 0
runs: 25
horizons: [50_000]
checkpoints: 100
paired: true

environment: {kind: bernoulli, losses: [0.5, 0.55]}

base_sets:
  band: # ε = scale/t, with scales in geometric steps from 1 to 2T
    - kind: decaying_greedy
      title: ε-greedy
      grid:
        scale: [1, 1.97, 3.87, 7.63, 15, 29.6, 58.2, 115, 225, 444, 873, 1719, 3384, 6661, 13111, 25809, 50802, 100_000]

masters:
  smoothed: {kind: smoothed_corral, eta: &eta {scale: 20, power: -1/2}}
  corral-raw: {kind: corral, eta: *eta, feedback: raw, title: "CORRAL, raw feedback"}
  d3rb: {kind: d3rb}

figures: {} # it is drawn in config/figures.yaml
