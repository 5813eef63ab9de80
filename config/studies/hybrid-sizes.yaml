title: Corollary 8 on hybrid data, against the number of arms
seed: 0
runs: 16 # a restart lets ILOVETOCONBANDITS recover, but only in some runs
simulator: leap
horizons: [2^59]
worst_cases: worst-cases/hybrid-sizes.yaml
every_instance: true

environment:
  kind: cells
  arms: [6, 24, 96]
  contexts: [4]
  gaps: [1/2]
  decoys: [{scale: 1/32, power: 1}, {scale: 1/8, power: 1}, {scale: 3/16, power: 1}, {scale: 1/4, power: 1}]

base_sets:
  "two bases on hybrid data, by K": [{kind: iltcb, psi: 1}, {kind: bistro_plus}]
alone: false

masters:
  corral: {kind: corral, eta: {power: -1/2, times: {K: -1/2, ln N: -1/2}}}

claims:
  corollary-8:
    statement: At the paper's η, CORRAL over ILOVETOCONBANDITS and BISTRO+ stays within √(KT ln N) on i.i.d. data and (KT)^(3/4)·√(ln N) on hybrid data, as the arms and policies grow
    source: paper
    paper: Corollary 8
    checks:
      - {kind: level, learner: corral, per: {T: 3/4, ln T: 1/2, arms: 3/4, contexts: 1/2, ln arms: 1/2}, most: 2}

figures: {} # it is drawn in config/figures.yaml
