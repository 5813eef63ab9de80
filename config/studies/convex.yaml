title: SCRiBLe and BGD on convex losses
include: shared/convex-band.yaml
seed: 0
effort: {corral: 2} # when BGD recovers varies from run to run
horizons: [2^17, 2^21, 2^25]
worst_cases: worst-cases/convex.yaml

environment: {kind: ball, shape: convex, grid: {bait: [0, {power: -1/4}, {power: -1/8}]}}

claims:
  corollary-10:
    statement: At the paper's η, one CORRAL over SCRiBLe and BGD has at most d^(3/2)·√T on linear losses, and at most (dT)^(5/6) on convex ones
    source: paper
    paper: Corollary 10
    note: >-
      The bound for convex losses has the log power 1/3, because the proof of Theorem 7 has the factor (η ln
      T)^(α/(1−α)), and BGD has α = 1/4.
    checks: [{kind: level, learner: corral, per: {T: 5/6, ln T: 1/3}, most: 1, control: "alone:scrible"}]

figures: {} # it is drawn in config/figures.yaml
