title: "The second open problem: regret against the number of bases"
seed: 0
runs: 32 # half pick the worst gap, and half measure it
horizons: [2^16]
every_instance: true

environment: {kind: needle, arms: [2, 4, 8, 16, 32, 64, 128], multiples: [1, 4, 16, 256]}

base_sets:
  arms: [{kind: fixed, arm: 0, per_arm: true}]

masters:
  corral: {kind: corral} # η = √(M/T)

claims:
  dependence-on-m:
    statement: Over M fixed arms, CORRAL's regret grows as √M
    note: >-
      The gaps run from √(M/T) up to 1/2, and the largest is the worst. Two effects of finite size
      partly cancel: only M − 1 arms are bad, which steepens the start, and a factor near
      ln(T/M) flattens the end. With only gaps up to 8√(M/T), the slope is well above the tolerance.
    checks: [{kind: rate, learner: corral, predicted: 1/2, against: arms}]

figures:
  dependence-on-m:
    notebook: many-bases
    caption: CORRAL's worst-case regret against the number of fixed-arm bases, beside √M and ln M.
