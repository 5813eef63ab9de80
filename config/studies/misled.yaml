title: An adversary who misleads the shared bases
seed: 0
runs: 16
effort: {"alone:optimistic": 3} # it escapes in some runs
horizons: [2^11, 2^13, 2^15]

# At first all the arms are bad, and arm 1 is the least so. Then it improves, so whoever plays it has no
# cause to look again. But arm 0 has improved more.
environment:
  kind: phases
  ends: [{scale: 4, power: 1/2}]
  losses: [[1, 0.9, 1], [0, 0.1, 1]]

base_sets:
  band: [{kind: auto}, {kind: blend}, {kind: blend, optimism: 0.6, label: optimistic, title: optimistic blend}]

claims:
  auto-misled:
    statement: An adversary who misleads the shared bases does not give auto linear regret
    source: ours
    note: This is one instance, designed against the blend. It is no worst case.
    checks:
      - &auto {kind: at_most, learner: "alone:auto", predicted: 3/4, control: "alone:blend"}
      - {<<: *auto, control: "alone:optimistic"}

figures: {} # it is drawn in the shared figures of config.yaml
