title: CORRAL on one hybrid instance, where it pays its whole bound
seed: 0
runs: 32
effort: {corral: 3}
simulator: leap
horizons: [2^45, 2^49, 2^53, 2^57] # thresholds double, so regret zigzags in T, with a period of 2^4
worst_cases: worst-cases/hybrid-tight.yaml

# Until T/2, ILOVETOCONBANDITS builds a lead and starves BISTRO+. Then the losses switch in one context.
environment:
  kind: hybrid
  contexts: 3
  policies: thresholds
  decoy: 2^-16
  decoy_contexts: [1]
  gaps: [1/2]
  switches: [{scale: 1/2, power: 1}]

base_sets:
  band: [{kind: iltcb, psi: 1}, {kind: bistro_plus}]
alone: [bistro_plus]

masters: # as in contextual-hybrid
  corral: {kind: corral, eta: {power: -1/2, times: {K: -1/2, ln N: -1/2}}}

distinct_rates: true
claims:
  corral-hybrid-tight:
    statement: On hybrid data, the CORRAL of Corollary 8 really pays T^(3/4), and does not keep the T^(2/3) of BISTRO+
    source: ours
    paper: Corollary 8
    note: >-
      The instance was chosen on a pilot at T = 2^44, 2^52 and 2^60. Before its losses switch, the misleading arm is
      better by only a tiny margin, the decoy. The rule does not hold at a decoy of 1/8. There a restart lets
      ILOVETOCONBANDITS follow the switch in about 3 runs of 100, and those runs beat every fixed policy by a share of
      T.
    checks:
      - {kind: rate, learner: corral, predicted: 3/4, log_power: 1/2, tolerance: 0.02, control: "alone:bistro_plus"}

figures: {}
