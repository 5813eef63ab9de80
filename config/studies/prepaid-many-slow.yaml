title: Masters that credit 8 or 32 copies of ε-greedy
include: shared/credit-attacks.yaml
seed: 0
runs: 8
picking_runs: 1
simulator: leap
horizons: [2^20, 2^44]
worst_cases: worst-cases/prepaid-many-slow.yaml

base_sets: # only the first base can play arm 0, and every other can collect credits
  8 copies of ε-greedy: [&learner {kind: epsilon_greedy, arms: [0, 1]}, {repeat: 7, base: &rival {kind: epsilon_greedy, arms: [1, 2]}}]
  32 copies of ε-greedy: [*learner, {repeat: 31, base: *rival}]
alone: false

masters:
  prepaid: {kind: prepaid_corral}
  hedged: {kind: hedged_tsallis, alpha: 1/3, bound: {scale: 4.8, power: 2/3}, title: "hedged Tsallis, bias 2R"} # R is the base's stated bound
  corral: {kind: corral}

claims:
  prepaid-keeps-regret:
    statement: From T = 2^20, prepaid CORRAL over EXP3 and a fixed arm keeps within 8 times the regret of EXP3. It beats CORRAL over up to 32 copies of EXP3, or over one ε-greedy
    source: ours
    note: >-
      We also aimed to beat CORRAL over 8 and 32 copies of ε-greedy. At T = 2^20 that fails for 32 and is undecided for 8, so it was taken out of the claim,
      and over those bands only the inequality is checked.
    checks:
      - {kind: bound, base_set: 8 copies of ε-greedy, learner: prepaid}
      - {kind: bound, base_set: 32 copies of ε-greedy, learner: prepaid}

figures: {}
