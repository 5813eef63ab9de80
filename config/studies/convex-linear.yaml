title: SCRiBLe and BGD on linear losses
include: shared/convex-band.yaml
seed: 0
horizons: [2^17, 2^21, 2^25]

environment: {kind: ball, shape: linear}

claims:
  corollary-10:
    statement: At the paper's η, one CORRAL over SCRiBLe and BGD has at most d^(3/2)·√T on linear losses, and at most (dT)^(5/6) on convex ones
    source: paper
    paper: Corollary 10
    note: >-
      The linear losses are one instance, with no bait. The theory does not say that uniform exploration fails on either
      kind of loss, so each control is the base that is made for the other kind, alone. The limits for growing T were
      chosen on a pilot at T = 2^18.
    checks: [{kind: level, learner: corral, per: {T: 1/2, ln T: 1}, most: 4, control: "alone:bgd"}]

figures: {} # it is drawn in config/figures.yaml
