title: The EXP3 master with the floor of Auer et al.
include: shared/worst-case.yaml
seed: 0
effort: {floored: 16}
runs: 32
picking_runs: 1
search: {}
simulator: leap
horizons: [2^32, 2^36, 2^40, 2^44, 2^48]
worst_cases: worst-cases/exp3-floor.yaml

base_sets:
  band: [{kind: exp3, mixing: true, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false

masters:
  floored: # γ = √(M ln M/((e − 1)T)) and η = γ/M
    kind: uniform_exploration
    title: EXP3 master with its floor
    gamma: {scale: 0.898, power: -1/2}
    eta: {scale: 0.449, power: -1/2}
  # These two are written as in sqrt-base, to share its runs.
  corral: {kind: corral, eta: {scale: 2^0.5, power: -1/2}}
  uniform:
    kind: uniform_exploration
    title: uniform exploration, no restarts
    gamma: {scale: 1.259921, power: -1/3}
    restarts: false

vary: {floored: gamma}
vary_by: 4

distinct_rates: true
claims:
  exp3-floor-three-quarters:
    statement: With the floor of Auer et al., the EXP3 master has T^(3/4) over a √T base
    source: talk
    slide: EXP3 still doesn't work
    paper: Section 3.1
    note: >-
      The floor on each base's probability keeps its loss range ρ of order √T, so the base's regret √(ρT) is of order
      T^(3/4). The slides give no rate, so this prediction is ours.
    checks: [{kind: rate, learner: floored, predicted: 3/4, tolerance: 0.02, control: uniform}]

figures:
  exp3-floor:
    notebook: regret
    caption: The EXP3 master with the uniform mixing of its paper, beside CORRAL, over a √T base. Regret is divided by √T.
    parameters: {titles: [EXP3 with its own floor], divide_by: "1/2", slopes: ["3/4"], colours: {floored: "#D55E00"}}
