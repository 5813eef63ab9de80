title: Regret against the loss range, on the unit disc
seed: 0
runs: 8
picking_runs: 2
effort_in:
  linear: {"alone:scrible": 2}
  "convex, never restarted": {"alone:bgd": 4}
horizons: [2^21]
worst_cases: worst-cases/stability-convex.yaml
loss_ranges: [6, 24, 96]
starved: [always, late]

environment: {kind: ball, grid: {shape: [linear, convex], slope: [1/2, 1/8], decoy: [0, 1/4]}}

base_sets:
  linear: &scrible [{kind: scrible}]
  "linear, never restarted": *scrible
  convex: &bgd [{kind: bgd, lipschitz: 1/2}]
  "convex, never restarted": *bgd
side_sets:
  linear: {instances: shape=linear decoy=0} # a decoy makes SCRiBLe's regret too noisy to measure
  "linear, never restarted": {instances: shape=linear decoy=0, restarts: false}
  convex: {instances: shape=convex}
  "convex, never restarted": {instances: shape=convex decoy=0, restarts: false}

claims:
  stability-convex:
    statement: At their default tunings, SCRiBLe is stable with α = 1/2 on linear losses that do not change, and BGD with α = 1/4 on convex ones
    source: paper
    paper: Lemmas 20 and 21
    note: >-
      Each base's tuning to ρ largely sets its slope, so this is weak evidence. SCRiBLe is measured only on losses that
      do not change, since others make its regret too noisy. That was chosen on a pilot at T = 2^20, with other loss
      ranges.
    checks:
      - {kind: stability, base_set: linear, learner: "alone:scrible", predicted: 1/2, control: {base_set: "linear, never restarted"}}
      - {kind: stability, base_set: convex, learner: "alone:bgd", predicted: 1/4, control: {base_set: "convex, never restarted"}}

figures:
  stability-convex:
    notebook: stability
    caption: Each base's worst-case regret against its loss range ρ, when it is told that range and when it is not.
