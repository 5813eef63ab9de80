# Late in the bait, each loss of the starved base moves the EXP3 master a long way. The sizes of those
# last few moves are a fixed sequence that is very sensitive to η, so leaps must keep to it.
title: Leaping beside exact play, for the EXP3 master behind a bait
seed: 0
runs: 8 # the comparison uses the runs of cross_check, below
simulator: leap
horizons: [2^20]
worst_cases: worst-cases/leap-exception.yaml

environment: {kind: bait, grids: [{gaps: [1/4], rival: 0.5, baits: [{scale: 1/16, power: 1}]}]}

base_sets:
  2 bases: [{kind: exp3, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false

masters:
  lower: {kind: exp3, eta: {scale: 0.8076, power: -1/2}, title: "EXP3 master, 3% below its default η"}
  default: {kind: exp3, title: "EXP3 master, at its default η"}

cross_check:
  simulators: [exact]
  runs: 64

figures: {} # it is drawn in config/figures.yaml
