title: Leaping beside exact play, for the masters with a credit
seed: 0
runs: 8 # the cross-check has the runs that count
simulator: leap
horizons: [2^17]
worst_cases: worst-cases/leap-prepaid.yaml

environment: {kind: worst_phases, arms: 3, phases: 3, budget: 0.05}

base_sets:
  EXP3: [&learner {kind: exp3, mixing: true, arms: [0, 1]}, {kind: fixed, arm: 2}]
  ε-greedy: [{kind: epsilon_greedy, arms: [0, 1]}, {kind: fixed, arm: 2}]
  8 copies of EXP3: [*learner, {repeat: 7, base: {kind: exp3, mixing: true, arms: [1, 2]}}]
alone: false

masters:
  prepaid: {kind: prepaid_corral}
  hedged: {kind: hedged_tsallis, bound: {scale: 5, power: 1/2}}

cross_check: {simulators: [exact], runs: 48}

figures: {} # it is drawn in config/figures.yaml
