# Before you trust your leaps, set them beside exact play at a horizon that both can reach.
runs: 8
simulator: leap
horizons: [2^16]
environment: {kind: bait, grids: [{gaps: [1/4], rival: 1, baits: [2^10]}]}
base_sets:
  band: [{kind: "own_leap.py:LeapingExploreFirst", arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false
masters:
  corral: {kind: corral}
cross_check: {simulators: [exact], runs: 400}
claims:
  it-agrees:
    statement: Its leaps give the regret of exact play
    checks: [{kind: agrees, learner: corral, simulator: exact, within: 0.05}]
