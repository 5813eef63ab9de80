# These two bases have so much regret that only a long horizon and small ρ are clear of saturation.
title: Regret against the loss range, for BISTRO and BISTRO+
seed: 0
runs: 10
picking_runs: 1
horizons: [2^21]
loss_ranges: [2, 4]

environment:
  kind: iid
  contexts: 2
  policies: thresholds
  gaps: [{scale: 1, power: -1/2}, {scale: 2^-0.5, power: -1/4}, 1/2]

base_sets:
  bases: [{kind: bistro}, {kind: bistro_plus}]

claims:
  stability-bistro:
    statement: BISTRO is stable with α = 1/2, on i.i.d. data
    checks: [{kind: stability, learner: "alone:bistro", predicted: 1/2}]
  stability-bistro-plus:
    statement: BISTRO+ is stable with α = 1/3, on i.i.d. data
    checks: [{kind: stability, learner: "alone:bistro_plus", predicted: 1/3}]

figures: {} # it is drawn in the shared figures of config.yaml
