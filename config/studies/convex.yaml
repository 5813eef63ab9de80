title: SCRiBLe and BGD on convex losses
include: shared/convex-band.yaml
seed: 0
effort: {corral: 3} # when BGD recovers varies from run to run
horizons: [2^18, 2^20, 2^22, 2^24, 2^26]
worst_cases: worst-cases/convex.yaml
spans: {corral: [2^20, 2^26], uniform: &short [2^18, 2^24], "alone:scrible": *short, "alone:bgd": *short}

environment: {kind: ball, shape: convex, grid: {bait: [0, {power: -1/4}, {power: -1/8}]}}

claims:
  bgd-convex:
    statement: BGD alone has T^(3/4) regret on one convex problem
    source: ours
    paper: Table 1
    checks: [{kind: rate, learner: "alone:bgd", predicted: 3/4, control: "alone:scrible"}]
  corral-convex:
    statement: On convex losses behind a bait, the same CORRAL has at most T^(5/6), where SCRiBLe is linear
    source: ours
    paper: Corollary 10
    note: The log power is 1/3, since the bound of Theorem 7 has (η ln T)^(α/(1−α)) in its proof.
    checks: [&convex {kind: at_most, learner: corral, predicted: 5/6, log_power: 1/3, control: "alone:scrible"}]
  corollary-10:
    statement: At the paper's η, one CORRAL over SCRiBLe and BGD has at most d^(3/2)·√T on linear losses, and at most (dT)^(5/6) on convex ones
    source: paper
    paper: Corollary 10
    checks: [{<<: *convex, control: uniform}]

figures: {} # it is drawn in the shared figures of config.yaml
