title: Regret against the loss range, for BISTRO+ on hybrid data
seed: 0
runs: 8
picking_runs: 1
search: {points: 4, runs: 1}
effort_in: # here several instances are all but equally bad
  less exploration: {"alone:bistro_plus": 12}
simulator: leap
horizons: [2^40]
worst_cases: worst-cases/stability-hybrid.yaml
loss_ranges: [8, 64, 512]
starved: [always, late, while_right]

environment:
  kind: hybrid
  contexts: 3
  policies: thresholds
  decoy: 1/8
  switches: [0, {scale: 1/4, power: 1}]
  gaps: [2^-10, 2^-7, 2^-4, 1/2]

base_sets: # as in stability
  default: [{kind: bistro_plus}]
  less exploration: [{kind: bistro_plus, scale: 1/4}]
  never restarted: [{kind: bistro_plus}]
side_sets:
  never restarted: {restarts: false, instances: switch=0}

claims:
  stability-bistro-plus:
    statement: BISTRO+ is stable with α = 1/3, on hybrid data
    source: talk
    slide: assume that a base's regret is at most E[(max 1/p)^α]·R(T)
    paper: Lemma 17
    checks:
      - {kind: stability, base_set: default, learner: "alone:bistro_plus", predicted: 1/3, control: {base_set: never restarted}}
      - {kind: stability, base_set: less exploration, learner: "alone:bistro_plus", predicted: 1/3}

figures: {} # it is drawn in config/figures.yaml
