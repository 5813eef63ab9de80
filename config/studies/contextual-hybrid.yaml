title: ILOVETOCONBANDITS and BISTRO+ on hybrid data
seed: 0
runs: 32
picking_runs: 4
search: {points: 6, runs: 4, extend: false} # a shorter decoy would be all but i.i.d.
effort: {corral: 3} # a few runs beat every fixed policy by far
simulator: leap
horizons: [2^43, 2^51, 2^59] # BISTRO+ learns so slowly that, before these, a starved one takes most of the run
worst_cases: worst-cases/contextual-hybrid.yaml

environment:
  kind: worst_phases
  arms: 2
  phases: 2
  contexts: 3
  policies: thresholds
  budget: 0.1
  beside:
    kind: hybrid
    contexts: 3
    policies: thresholds
    decoy: 1/8
    decoy_contexts: [1] # in the others ILOVETOCONBANDITS builds a lead, which starves BISTRO+
    gaps: [1/2]
    switches: [{scale: 1/16, power: 1}, {scale: 1/8, power: 1}, {scale: 1/4, power: 1}, {scale: 1/2, power: 1}]

base_sets:
  band: [{kind: iltcb, psi: 1}, {kind: bistro_plus}]
  made for i.i.d. data: [{kind: epoch_greedy}]
side_sets:
  made for i.i.d. data: {learners: ["alone:epoch_greedy"], instances: gap=0.5}

masters: # CORRAL has the η of Corollary 8, on both i.i.d. and hybrid data
  corral: {kind: corral, eta: {power: -1/2, times: {K: -1/2, ln N: -1/2}}}
  uniform: {kind: uniform_exploration, title: uniform exploration}

distinct_rates: true
claims:
  bistro-plus-hybrid:
    statement: BISTRO+ alone has T^(2/3) regret on hybrid data
    source: talk
    slide: BISTRO+, T^(2/3), hybrid
    paper: Table 1
    note: The control is Epoch-Greedy, which has T^(2/3) too, but only on i.i.d. data.
    checks:
      - kind: rate
        learner: "alone:bistro_plus"
        predicted: 2/3
        tolerance: 0.02
        control: {base_set: made for i.i.d. data, learner: "alone:epoch_greedy"}
  iltcb-fails-hybrid:
    statement: ILOVETOCONBANDITS alone has linear regret on hybrid data
    source: ours
    note: >-
      The lower limit on regret was chosen on a pilot. It is half of the regret there, when the losses switched at T/2.
    checks:
      - {kind: level, learner: "alone:iltcb", per: {T: 1}, least: 1/16, control: "alone:bistro_plus"}
  corral-hybrid:
    statement: CORRAL over ILOVETOCONBANDITS and BISTRO+ has at most T^(3/4) on hybrid data
    source: talk
    slide: CORRAL, T^(3/4), hybrid
    paper: Corollary 8
    note: >-
      The bound has the factor √(ln T) for the same reason as in corral-three-quarters. The limit on regret was chosen
      on a pilot at T = 2^44. The theory gives uniform exploration T^(7/9) here, which these horizons cannot tell from
      T^(3/4). So the control is ILOVETOCONBANDITS alone.
    checks:
      - {kind: level, learner: corral, per: {T: 3/4, ln T: 1/2}, most: 4, control: "alone:iltcb"}

figures: {} # it is drawn in config/figures.yaml
