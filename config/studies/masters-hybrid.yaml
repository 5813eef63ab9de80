title: Every master on the hybrid problem
include: shared/every-master.yaml
seed: 0
runs: 8
picking_runs: 2
horizons: [2^16]

environment:
  kind: hybrid
  contexts: 3
  decoy: 1/8
  switches: [0, {scale: 1/2, power: 1}]
  gaps: [1/2]

base_sets:
  band: [{kind: iltcb, psi: 1}, {kind: bistro_plus}]

figures: {} # it is drawn in config/figures.yaml
