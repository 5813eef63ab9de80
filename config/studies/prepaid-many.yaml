title: Masters that credit 8 or 32 copies of EXP3
include: shared/credit-attacks.yaml
seed: 0
runs: 8
picking_runs: 1
simulator: leap
horizons: [2^20, 2^44]
worst_cases: worst-cases/prepaid-many.yaml

base_sets: # only the first base can play arm 0, and every other can collect credits
  M = 8: [&learner {kind: exp3, mixing: true, arms: [0, 1]}, {repeat: 7, base: &rival {kind: exp3, mixing: true, arms: [1, 2]}}]
  M = 32: [*learner, {repeat: 31, base: *rival}]
alone: false

masters:
  prepaid: {kind: prepaid_corral}
  hedged: {kind: hedged_tsallis, bound: {scale: 5, power: 1/2}, title: "hedged Tsallis, bias 2R"} # R is the base's stated bound
  corral: {kind: corral}

claims:
  prepaid-keeps-regret:
    statement: From T = 2^20, prepaid CORRAL keeps within 8 times the regret of EXP3, and beats CORRAL over EXP3 or ε-greedy with up to 32 bases
    source: ours
    checks:
      - {kind: near, base_set: M = 8, learner: prepaid, than: corral, times: 1}
      - {kind: near, base_set: M = 32, learner: prepaid, than: corral, times: 1}
      - &level {kind: level, base_set: M = 8, learner: prepaid, per: {M: 1/2, T: 1/2}, most: 14, control: corral}
      - {<<: *level, base_set: M = 32}
      - {kind: bound, base_set: M = 8, learner: prepaid}
      - {kind: bound, base_set: M = 32, learner: prepaid}

figures: {}
