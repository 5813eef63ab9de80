title: CORRAL with no horizon, beside CORRAL that knows it
seed: 0
runs: 384 # half pick the worst instance, and half measure it
horizons: [3000, 30000, 300000]

every_instance: true

environment:
  kind: bait
  grids:
    - {gaps: [1/4], baits: [0, {scale: 1/16, power: 1}, {scale: 1/4, power: 1}], rival: 0.75}

base_sets:
  band: [{kind: exp3, mixing: true, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false

masters:
  corral: {kind: corral, title: CORRAL that knows the horizon}
  anytime: {kind: anytime_corral}
  far: {kind: corral, eta: 4.5e-5, title: CORRAL tuned to 10⁹ rounds}

claims:
  no-horizon:
    statement: If CORRAL is not told the horizon, it has at most 1.5 times the regret that it has if told, from 3,000 to 300,000 rounds
    source: ours
    note: The algorithm's constants were chosen on a pilot at powers of 10.
    checks: [{kind: near, learner: anytime, than: corral, times: 1.5, control: far}]

figures:
  no-horizon:
    notebook: regret
    caption: >-
      CORRAL's regret on the worst of three baits, when it knows the horizon, when it does not, and when it expects one
      that is far too long. Regret is divided by √T.
    parameters: {titles: [No horizon], divide_by: "1/2", slopes: [], ylabel: regret on the worst bait}
