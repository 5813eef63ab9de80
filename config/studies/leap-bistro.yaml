title: Leaping beside exact play, for BISTRO+
seed: 0
runs: 8 # the comparison uses the runs of cross_check, below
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
  simulators: [exact]
  runs: 32

figures: {} # it is drawn in config/figures.yaml
