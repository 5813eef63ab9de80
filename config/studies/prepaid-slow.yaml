title: Masters that credit ε-greedy with its regret bound
include: shared/credit-attacks.yaml
seed: 0
runs: 32
effort: {"alone:epsilon_greedy": 8, corral: 2}
picking_runs: 2
simulator: leap
horizons: [2^16, 2^20, 2^24, 2^32, 2^40, 2^48]
worst_cases: worst-cases/prepaid-slow.yaml
fit_from: 2^20

base_sets:
  ε-greedy and a fixed arm: [{kind: epsilon_greedy, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: [epsilon_greedy]

masters:
  prepaid: {kind: prepaid_corral}
  hedged: {kind: hedged_tsallis, alpha: 1/3, bound: {scale: 4.8, power: 2/3}, title: "hedged Tsallis, bias 2R"} # R is the base's stated bound
  corral: {kind: corral}

claims:
  prepaid-keeps-regret:
    statement: From T = 2^20, prepaid CORRAL over EXP3 and a fixed arm keeps within 8 times the regret of EXP3. It beats CORRAL over up to 32 copies of EXP3, or over one ε-greedy
    source: ours
    checks:
      - {kind: near, learner: prepaid, than: corral, times: 1}
      - {kind: bound, learner: prepaid}

figures: {} # it is drawn in config/figures.yaml
