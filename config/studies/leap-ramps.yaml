# A ramp holds two bases level to within a fraction of a per cent, so leaps must be refined to follow it.
title: Leaping on the ramps, beside exact play and far finer leaps
seed: 0
runs: 8
simulator: leap
horizons: [2^24, 2^48]
worst_cases: worst-cases/leap-ramps.yaml

environment: {kind: ramps, eta: {scale: 0.832555, power: -1/2}, gamma: &gamma {scale: 1.259921, power: -1/3}}

base_sets:
  band: [{kind: exp3, mixing: true, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false

masters:
  uniform: {kind: uniform_exploration, gamma: *gamma, title: uniform exploration on the ramps}

cross_check:
  simulators: [{kind: leap, tolerance: 0.001, exact_until: 2^24}, {kind: leap, tolerance: 0.1}]
  runs: 12

figures: {} # it is drawn in config/figures.yaml
