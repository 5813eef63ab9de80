title: Regret against the loss range
seed: 0
runs: 64
picking_runs: 2
horizons: [2^18]
loss_ranges: [2, 4, 8, 16, 32]

environment:
  kind: iid
  contexts: 3
  policies: thresholds
  gaps: # from 1/√T to 1/2
    - {scale: 1, power: -1/2}
    - {scale: 2^-0.2, power: -0.4}
    - {scale: 2^-0.4, power: -0.3}
    - {scale: 2^-0.6, power: -0.2}
    - {scale: 2^-0.8, power: -0.1}
    - 1/2

base_sets:
  bases:
    - {kind: exp4}
    - {kind: iltcb, psi: 1}
    - {kind: linucb}
    - {kind: epoch_greedy}

claims:
  stability-exp4:
    statement: EXP4 is stable with α = 1/2, on i.i.d. data
    checks: [{kind: stability, learner: "alone:exp4", predicted: 1/2}]
  stability-iltcb:
    statement: ILOVETOCONBANDITS is stable with α = 1/2, on i.i.d. data
    checks: [{kind: stability, learner: "alone:iltcb", predicted: 1/2}]
  stability-linucb:
    statement: LinUCB is stable with α = 1/2, on i.i.d. data
    checks: [{kind: stability, learner: "alone:linucb", predicted: 1/2}]
  stability-epoch-greedy:
    statement: Epoch-Greedy is stable with α = 1/3, on i.i.d. data
    checks: [{kind: stability, learner: "alone:epoch_greedy", predicted: 1/3}]

figures: {} # it is drawn in the shared figures of config.yaml
