title: CORRAL with and without its rising learning rates
include: [shared/worst-case.yaml, shared/with-and-without-beta.yaml]
seed: 0
runs: 32
picking_runs: 1
search: {}
simulator: leap
horizons: [2^35, 2^43, 2^51]
worst_cases: worst-cases/increasing-rate.yaml

base_sets:
  band: &band [{kind: exp3, mixing: true, arms: [0, 1]}, {kind: fixed, arm: 2}]
  no bait: *band
side_sets:
  no bait: {instances: bait=0, learners: [corral, constant]}
alone: false

distinct_rates: true
claims:
  increasing-rate:
    statement: If CORRAL's learning rates do not rise, its regret has a larger exponent
    source: talk
    slide: increasing learning rate to learn faster
    paper: Section 3.2
    note: >-
      CORRAL has its default η. If its learning rates never rise, the theorem loses its negative term. The loss range ρ
      can then reach √T, which predicts the exponent 3/4.
    checks: [{kind: steeper, learner: constant, than: corral, by: 0.04, control: {base_set: no bait}}]

figures:
  increasing-rate:
    notebook: regret
    caption: >-
      The worst regret found for CORRAL with its rising learning rates, and with constant ones (β = 1). Regret is
      divided by √T.
    parameters: {titles: [The increasing rate, "The control, with no bait"], divide_by: "1/2", slopes: [], share_y: true}
