title: An adversary who misleads the shared bases
seed: 0
runs: 16
effort: {"alone:optimistic": 3, "alone:auto": 12} # each escapes in most runs, but not in all
horizons: [24576]

# At first all the arms are bad, and arm 1 is the least so. Then it improves, so whoever plays it has no
# cause to look again. But arm 0 has improved more.
environment:
  kind: phases
  ends: [{scale: 4, power: 1/2}]
  losses: [[1, 0.9, 1], [0, 0.1, 1]]

base_sets:
  band: [{kind: auto}, {kind: blend}, {kind: blend, optimism: 0.6, label: optimistic, title: optimistic blend}]

claims:
  auto-escapes:
    statement: On two problems where greedy play keeps to a bad arm, the regret of auto is under 1/64 a round
    source: ours
    note: >-
      One of the two instances was designed to mislead the blend of models in auto, and neither is a worst case. The
      instances and the limit on regret were chosen on pilots at T = 2^14 and 2^15.
    checks:
      - &auto {kind: level, learner: "alone:auto", per: {T: 1}, most: 1/64, control: "alone:blend"}
      - {<<: *auto, control: "alone:optimistic"}

figures: {} # it is drawn in config/figures.yaml
