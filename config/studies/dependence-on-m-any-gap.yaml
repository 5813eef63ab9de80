title: Regret against the number of fixed arms, with gaps up to 1/2
seed: 0
runs: 8 # half pick the worst gap, and half measure it
simulator: leap
horizons: [2^40]
worst_cases: worst-cases/dependence-on-m-any-gap.yaml
every_instance: true

environment: {kind: needle, arms: [2, 4, 8, 16, 32, 64], multiples: [2^8, 2^20]}

base_sets:
  arms: [{kind: fixed, arm: 0, per_arm: true}]

masters:
  corral: {kind: corral} # η = √(M/T)

figures: {} # it is drawn in config/figures.yaml
