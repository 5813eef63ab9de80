title: A base that is not retuned to its loss range
seed: 0
runs: 64
picking_runs: 2
horizons: [2^18]
loss_ranges: [2, 4, 8, 16, 32]

environment: # as in stability, but with one context, since EXP3 uses none
  kind: iid
  contexts: 1
  gaps:
    - {scale: 1, power: -1/2}
    - {scale: 2^-0.2, power: -0.4}
    - {scale: 2^-0.4, power: -0.3}
    - {scale: 2^-0.6, power: -0.2}
    - {scale: 2^-0.8, power: -0.1}
    - 1/2

base_sets:
  bases:
    - {kind: exp3, label: retuned, title: "EXP3, retuned"}
    - {kind: exp3, label: control, title: "EXP3, not retuned", retune: false}

claims:
  stability-control:
    statement: The same test passes EXP3, and fails it when it is not retuned
    checks:
      - {kind: stability, learner: "alone:retuned", predicted: 1/2}
      - {kind: stability, learner: "alone:control", predicted: 1/2, holds: false}

figures: {} # it is drawn in the shared figures of config.yaml
