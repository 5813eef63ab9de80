title: Leaping beside exact play, for BISTRO+
seed: 0
runs: 8 # the cross-check has the runs that count
picking_runs: 2
simulator: leap
horizons: [2^16]
worst_cases: worst-cases/leap-bistro.yaml

# The family of contextual-hybrid.
environment: {kind: hybrid, contexts: 3, decoy: 1/8, decoy_contexts: [1], gaps: [1/2]}

base_sets:
  the talk's 2 bases: [{kind: iltcb, psi: 1}, {kind: bistro_plus}]
  those and EXP3:
    - {kind: iltcb, psi: 1}
    - {kind: bistro_plus, label: second}
    - {kind: exp3, mixing: true}
alone: [bistro_plus]

masters:
  corral: {kind: corral}

cross_check:
  simulators: [exact, {kind: leap, tolerance: 0.2}, {kind: leap, tolerance: 0.05}]
  runs: 32

claims:
  leap-agrees:
    statement: On a few instances that are short enough to play, leaping gives the mean regret of exact play, within 5% beyond sampling noise
    source: ours
    checks:
      - &agrees {kind: agrees, simulator: exact, within: 0.05, base_set: the talk's 2 bases, learner: corral}
      - {<<: *agrees, base_set: the talk's 2 bases, learner: "alone:bistro_plus"}
      - {<<: *agrees, base_set: those and EXP3, learner: corral}

figures: {} # it is drawn in the shared figures of config.yaml
