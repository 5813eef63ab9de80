runs: 32
simulator: leap
horizons: [2^16, 2^32, 2^40, 2^48]
fit_from: 2^32
environment: {kind: iid, contexts: 1, gaps: [1/2, {scale: 1, power: -1/3}]}
base_sets:
  mine: [{kind: "own_leap.py:LeapingExploreFirst"}]
