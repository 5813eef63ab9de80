title: "The second open problem: regret against the number of bases"
seed: 0
runs: 32 # half pick the worst gap, and half measure it
horizons: [2^16]
every_instance: true

environment: {kind: needle, arms: [2, 4, 8, 16, 32, 64, 128], multiples: [1, 2, 4, 8]}

base_sets:
  arms: [{kind: fixed, arm: 0, per_arm: true}]

masters:
  corral: {kind: corral} # η = √(M/T)

claims:
  dependence-on-m:
    statement: Over M fixed arms, with gaps near √(M/T), CORRAL's regret grows as √M
    note: >-
      Only M − 1 of the arms are bad, so regret grows more like (M − 1)/√M, which is much steeper
      than √M at first.
    checks: [{kind: rate, learner: corral, predicted: 1/2, against: arms}]

figures: {} # it is drawn in the shared figures of config.yaml
