title: ILOVETOCONBANDITS and BISTRO+ on i.i.d. data
seed: 0
runs: 8
picking_runs: 2
search: {points: 6}
simulator: leap
horizons: [2^43, 2^51, 2^59] # BISTRO+ learns so slowly that, before these, a starved one takes most of the run
worst_cases: worst-cases/contextual-iid.yaml

environment:
  kind: worst_phases
  arms: 2
  phases: 1
  contexts: 3
  policies: thresholds
  budget: 0.05
  beside:
    kind: iid
    contexts: 3
    policies: thresholds
    gaps: [1/2, 1/8, {power: -1/6}, {power: -1/3}, {scale: 4, power: -1/2}]

base_sets:
  band: [{kind: iltcb, psi: 1}, {kind: bistro_plus}]
  at the ψ of its paper: [{kind: iltcb, psi: 100}]
side_sets:
  at the ψ of its paper: {learners: ["alone:iltcb"]}

masters: # CORRAL has the η of Corollary 8, on both i.i.d. and hybrid data
  corral: {kind: corral, eta: {power: -1/2, times: {K: -1/2, ln N: -1/2}}}
  uniform: {kind: uniform_exploration}

distinct_rates: true
claims:
  iltcb-iid:
    statement: ILOVETOCONBANDITS alone has √T regret on i.i.d. data
    source: talk
    slide: ILOVETOCONBANDITS, √T, i.i.d.
    paper: Table 1
    note: >-
      The log power is 1/2 because it plays each arm with a probability of at least √(ln(16t²N/δ)/(Kt)). Its regret
      grows in proportion to its constant ψ. That is 100 in its paper, and 1 under our masters, so both values are
      tested.
    checks:
      - &rate {kind: rate, learner: "alone:iltcb", predicted: 1/2, log_power: 1/2, tolerance: 0.02, control: "alone:bistro_plus"}
      - {<<: *rate, base_set: at the ψ of its paper, control: null}
  corral-iid:
    statement: CORRAL over ILOVETOCONBANDITS and BISTRO+ keeps √T on i.i.d. data
    source: talk
    slide: CORRAL, √T, i.i.d.
    paper: Corollary 8
    note: >-
      The learning rate η is that of Corollary 8, both here and on hybrid data. The limit on regret was chosen on a
      pilot at T = 2^44. The theory does not say that uniform exploration fails here, since both bases learn. So the
      control is the slower base alone.
    checks:
      - {kind: level, learner: corral, per: {T: 1/2, ln T: 1}, most: 8, control: "alone:bistro_plus"}

figures: {} # it is drawn in config/figures.yaml
