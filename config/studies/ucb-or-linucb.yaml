# It loosely follows an experiment of Pacchiano and others (2020), but was not checked against their paper.
title: UCB beside LinUCB, with and without a linear model
seed: 0
runs: 50
horizons: [10_000]
checkpoints: 100
paired: true
every_instance: true

environment: {kind: featured_arms, arms: 50, dimension: 2, grid: {linear: [true, false]}}

base_sets:
  band: [{kind: ucb}, {kind: shared_linucb, scale: 2}] # that scale suits noise of variance 1

masters:
  corral-raw: {kind: corral, eta: {scale: 2^0.5, power: -1/2}, feedback: raw, title: "CORRAL, raw feedback"}
  d3rb: {kind: d3rb}

figures: {} # it is drawn in config/figures.yaml
