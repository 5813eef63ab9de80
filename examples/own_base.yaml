runs: 8
picking_runs: 1
horizons: [2^10, 2^12, 2^14] # the slope in T is its rate
loss_ranges: [2, 4] # the slope in ρ is its stability α
environment: {kind: iid, contexts: 1, gaps: [1/2, {scale: 1, power: -1/3}]}
base_sets:
  mine: [{kind: "own_base.py:ExploreFirst"}]
