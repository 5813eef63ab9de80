title: Leaping beside exact play, for the bases over policies
seed: 0
runs: 8 # the comparison uses the runs of cross_check, below
simulator: leap
horizons: [2^18]
worst_cases: worst-cases/leap-policies.yaml

# A short decoy: after a long one, regret varies too much between runs to measure to 5%.
environment: {kind: hybrid, contexts: 3, decoy: 1/8, switches: [{power: 1/2}], gaps: [1/4]}

base_sets:
  EXP4 and Epoch-Greedy: [{kind: exp4}, {kind: epoch_greedy}]
  3 bases over policies:
    - {kind: exp4, mixing: true, label: mixed, title: EXP4 with mixing}
    - {kind: iltcb, psi: 1}
    - {kind: epoch_greedy, label: second}
alone: [exp4, epoch_greedy, mixed, iltcb]

masters:
  corral: {kind: corral}

cross_check:
  simulators: [exact]
  runs: 128
  effort: {corral: 4}

figures: {} # it is drawn in config/figures.yaml
