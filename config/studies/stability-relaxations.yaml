# BISTRO cannot leap, and its regret nears that of uniform play at all but the smallest ρ.
title: Regret against the loss range, for BISTRO
seed: 0
runs: 4
picking_runs: 1
effort: {"alone:exp4": 6}
horizons: [2^21]
worst_cases: worst-cases/stability-relaxations.yaml
loss_ranges: [2, 4]
starved: [always, late]

environment:
  kind: hybrid
  contexts: 2
  policies: thresholds
  decoy: 1/8
  switches: [0, {scale: 1/4, power: 1}]
  gaps: [2^-5, 1/2]

base_sets:
  default: [{kind: bistro}]
  never restarted: [{kind: exp4, scale: 4}] # as in stability-control
side_sets:
  never restarted: {restarts: false, instances: switch=0 gap=0.03125}

figures:
  stability-bistro:
    notebook: stability
    caption: >-
      BISTRO's regret against its loss range ρ. Its tuning to ρ largely sets its slope, so we make no claim about it.
