title: CORRAL on one hybrid instance, where it pays its whole bound
seed: 0
runs: 16
effort: {corral: 96} # in about one run in fifty, a restart cures ILOVETOCONBANDITS, and regret is far below 0
simulator: leap
horizons: [2^47, 2^51, 2^55, 2^59] # a factor 2^4 apart, which is the period of the thresholds' zigzag
worst_cases: worst-cases/hybrid-tight.yaml

# Until T/8, ILOVETOCONBANDITS builds a lead and starves BISTRO+. Then the losses switch in one context.
environment:
  kind: hybrid
  contexts: 3
  policies: thresholds
  decoy: 1/8
  decoy_contexts: [1]
  gaps: [1/2]
  switches: [{scale: 1/8, power: 1}]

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
    note: The instance and the spacing of the horizons were chosen on a pilot at T = 2^46, 2^50, 2^54 and 2^58.
    checks:
      - {kind: rate, learner: corral, predicted: 3/4, log_power: 1/2, tolerance: 0.02, control: "alone:bistro_plus"}

figures: {}
