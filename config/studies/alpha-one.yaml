title: A base that is stable only with α = 1
seed: 0
runs: 8
picking_runs: 1
search: {}
simulator: leap
horizons: [2^43, 2^51, 2^59] # the theorem's η is so small that the master hardly moves before 2^32
worst_cases: worst-cases/alpha-one.yaml

environment:
  kind: worst_phases
  arms: 3
  phases: 3
  budget: 0.1
  beside: {kind: bait, grids: [{gaps: [1/2], rival: 1, baits: [0, {power: 3/4}, {scale: 1/16, power: 1}]}]}

base_sets:
  band: [&base {kind: exp3, retune: false, mixing: true, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false

masters: # EXP3 on two arms has R = √(4T ln 2), so 1/(40R) = 0.015014/√T
  corral: {kind: corral, title: CORRAL at the η of Theorem 5, eta: {scale: 0.015014, power: -1/2, times: {ln T: -1}}}
  default: {kind: corral, title: CORRAL at its default η}

claims:
  theorem-5:
    statement: Over a √T base that has only α = 1, CORRAL's regret is at most of order M√T (ln T)², at η = 1/(40 R ln T)
    source: paper
    paper: Theorem 5
    note: The limit on regret is the bound's own term M ln T/η, which equals 40 M R (ln T)² at this η.
    checks:
      - {kind: level, learner: corral, per: {M: 1, T: 1/2, ln T: 2}, most: 66.6, control: default}

figures:
  alpha-one:
    notebook: regret
    caption: >-
      The worst regret found for CORRAL over an EXP3 that divides its losses by ρ, at the η of Theorem 5 and at the
      default √(M/T). Regret is divided by √T.
    parameters: {titles: ["Over a base with α = 1"], divide_by: "1/2", slopes: []}
