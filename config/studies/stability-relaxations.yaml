# BISTRO cannot leap, and has so much regret that only small ρ are clear of saturation.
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

claims:
  stability-bistro:
    statement: At its default tuning and for ρ up to 4, BISTRO is stable with α = 1/2 on hybrid data
    source: talk
    slide: assume that a base's regret is at most E[(max 1/p)^α]·R(T)
    paper: Definition 3
    note: With less exploration its regret saturates at any horizon that it can reach, so only its default is tested, whose slope largely echoes its tuning.
    checks:
      - kind: stability
        learner: "alone:bistro"
        predicted: 1/2
        control: {base_set: never restarted, learner: "alone:exp4"}

figures: {} # it is drawn in the shared figures of config.yaml
