title: A problem on which greedy play locks on to a bad arm
seed: 0
runs: 16
effort: {"alone:linear_greedy": 16} # most of its regret comes from the runs that lock on
horizons: [24576]

environment: {kind: bernoulli, losses: [0.25, 0.45, 0.45]} # one early loss makes the best arm look worse

base_sets:
  band: [{kind: auto}, {kind: linear_greedy}]

claims:
  auto-escapes:
    statement: On two problems where greedy play keeps to a bad arm, the regret of auto is under 1/64 a round
    source: ours
    checks: [{kind: level, learner: "alone:auto", per: {T: 1}, most: 1/64, control: "alone:linear_greedy"}]

figures: {} # it is drawn in config/figures.yaml
