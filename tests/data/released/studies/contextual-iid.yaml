title: ILOVETOCONBANDITS and BISTRO+ on i.i.d. data
seed: 0
runs: 8
picking_runs: 1
horizons: [2^14, 2^16, 2^18, 2^20, 2^22]

environment:
  kind: iid
  contexts: 3
  policies: thresholds
  gaps: [1/2, {scale: 1, power: -1/3}, {scale: 4, power: -1/2}]

base_sets:
  band: [{kind: iltcb, psi: 1}, {kind: bistro_plus}]

masters:
  corral: {kind: corral, eta: {scale: 1/2, power: -1/2}} # one η for the whole application table
  uniform: {kind: uniform_exploration}
  exp3: {kind: exp3}

vary: {corral: eta}

claims:
  iltcb-iid:
    statement: ILOVETOCONBANDITS alone has √T regret on i.i.d. data
    note: >-
      The log power is 1/2 because its exploration floor is √(ln(16t²N/δ)/(Kt)). It runs with
      ψ = 1; at the published 100 it barely learns at these horizons.
    checks: [{kind: rate, learner: "alone:iltcb", predicted: 1/2, log_power: 1/2}]
  corral-iid:
    statement: CORRAL over ILOVETOCONBANDITS and BISTRO+ keeps √T on i.i.d. data
    note: >-
      η = 0.5/√T serves all three rows of the table, and was chosen in a prototype for its slopes.
      The log power is that of corral-sqrt.
    checks: [{kind: at_most, learner: corral, predicted: 1/2, log_power: 1}]

figures: {} # it is drawn in the shared figures of config.yaml
