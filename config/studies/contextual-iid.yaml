title: ILOVETOCONBANDITS and BISTRO+ on i.i.d. data
seed: 0
runs: 8
picking_runs: 2
search: {points: 6}
simulator: leap
horizons: [2^44, 2^52, 2^60] # BISTRO+ learns so slowly that, before these, a starved one takes most of the run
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
  band: [&iltcb {kind: iltcb, psi: 1}, {kind: bistro_plus}]
  with a useless base: [*iltcb, {kind: bistro_plus}, {kind: fixed, arm: 0}]
side_sets:
  with a useless base: {learners: [corral, uniform]}

masters: # one η, that of Corollary 8, for the whole application table
  corral: {kind: corral, eta: {power: -1/2, times: {K: -1/2, ln N: -1/2}}}
  uniform: {kind: uniform_exploration}

vary: {corral: eta}
vary_by: 4

distinct_rates: true
claims:
  iltcb-iid:
    statement: ILOVETOCONBANDITS alone has √T regret on i.i.d. data
    source: talk
    slide: ILOVETOCONBANDITS, √T, i.i.d.
    paper: Table 1
    note: >-
      The log power is 1/2 because its exploration floor is √(ln(16t²N/δ)/(Kt)). It runs with
      ψ = 1; its regret grows in proportion to ψ, which is 100 in its paper.
    checks:
      - {kind: rate, learner: "alone:iltcb", predicted: 1/2, log_power: 1/2, tolerance: 0.02, control: "alone:bistro_plus"}
  corral-iid:
    statement: CORRAL over ILOVETOCONBANDITS and BISTRO+ keeps √T on i.i.d. data, with or without a useless third base
    source: talk
    slide: CORRAL, √T, i.i.d.
    paper: Corollary 8
    note: >-
      η is that of Corollary 8, here and on hybrid data. The log power is that of corral-sqrt. On these data
      ILOVETOCONBANDITS is never starved, and BISTRO+ learns too, so uniform exploration over those two
      does as well as CORRAL. The control needs a third base that is useless, and so costs something to explore.
    checks:
      - {kind: rate, learner: corral, predicted: 1/2, log_power: 1, tolerance: 0.02}
      # A control should not fail by having too little regret.
      - {kind: at_most, base_set: with a useless base, learner: corral, predicted: 1/2, log_power: 1, tolerance: 0.02, control: uniform}
  corollary-8:
    statement: At the paper's η, one CORRAL over ILOVETOCONBANDITS and BISTRO+ has √(KT ln N) on i.i.d. data, and at most T^(3/4) on hybrid data
    source: paper
    paper: Corollary 8
    note: On i.i.d. data it is BISTRO+ that is starved, and the control is that base alone.
    checks:
      - {kind: rate, learner: corral, predicted: 1/2, log_power: 1, tolerance: 0.02, control: "alone:bistro_plus"}

figures: {} # it is drawn in the shared figures of config.yaml
