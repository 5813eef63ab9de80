title: Regret against the number of bases, with gaps up to 1/2
seed: 0
runs: 32 # half pick the worst gap, and half measure it
horizons: [2^16]
every_instance: true

environment: {kind: needle, arms: [2, 4, 8, 16, 32, 64, 128], multiples: [4, 16, 256]}

base_sets:
  arms: [{kind: fixed, arm: 0, per_arm: true}]

masters:
  corral: {kind: corral} # η = √(M/T)

claims:
  dependence-on-m-any-gap:
    statement: With gaps up to 1/2, CORRAL's regret grows as √M
    note: >-
      This was tried second, because the worst gap of dependence-on-m lies on its grid's edge. Two
      effects of finite size partly offset each other: the steep start, and a factor near ln(T/M)
      that flattens the end.
    checks: [{kind: rate, learner: corral, predicted: 1/2, against: arms}]

figures: {} # it is drawn in the shared figures of config.yaml
