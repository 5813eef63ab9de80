title: Masters that credit 8 or 32 copies of EXP3
include: shared/credit-attacks.yaml
seed: 0
runs: 8
picking_runs: 1
simulator: leap
horizons: [2^20, 2^44]
worst_cases: worst-cases/prepaid-many.yaml

base_sets: # only the first base can play arm 0, and every other can collect credits
  8 copies of EXP3: [&learner {kind: exp3, mixing: true, arms: [0, 1]}, {repeat: 7, base: &rival {kind: exp3, mixing: true, arms: [1, 2]}}]
  32 copies of EXP3: [*learner, {repeat: 31, base: *rival}]
alone: false

masters:
  prepaid: {kind: prepaid_corral}
  hedged: {kind: hedged_tsallis, bound: {scale: 5, power: 1/2}, title: "hedged Tsallis, bias 2R"} # R is the base's stated bound
  corral: {kind: corral}

claims:
  prepaid-keeps-regret:
    statement: From T = 2^20, prepaid CORRAL over EXP3 and a fixed arm keeps within 8 times the regret of EXP3. It beats CORRAL over up to 32 copies of EXP3, or over one ε-greedy
    source: ours
    checks:
      - {kind: near, base_set: 8 copies of EXP3, learner: prepaid, than: corral, times: 1}
      - {kind: near, base_set: 32 copies of EXP3, learner: prepaid, than: corral, times: 1}
      - &level {kind: level, base_set: 8 copies of EXP3, learner: prepaid, per: {M: 1/2, T: 1/2}, most: 14, control: corral}
      - {<<: *level, base_set: 32 copies of EXP3}
      - {kind: bound, base_set: 8 copies of EXP3, learner: prepaid}
      - {kind: bound, base_set: 32 copies of EXP3, learner: prepaid}

figures: {}
