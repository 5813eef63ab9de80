title: CORRAL with and without its increasing rate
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
    statement: Without the increasing rate, the exponent is larger
    source: talk
    slide: increasing learning rate to learn faster
    paper: Section 3.2
    note: η is the default. Without the theorem's negative term ρ can reach √T, which predicts 3/4.
    checks: [{kind: steeper, learner: constant, than: corral, by: 0.04, control: {base_set: no bait}}]

figures:
  increasing-rate:
    notebook: regret
    caption: CORRAL against the adversary, with its increasing rate and with β = 1. Regret is divided by √T.
    parameters: {titles: [The increasing rate, "The control, with no bait"], divide_by: "1/2", slopes: [], share_y: true}
