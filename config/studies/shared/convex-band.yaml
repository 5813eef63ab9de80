# One CORRAL, at the η of Corollary 10, for both kinds of loss on the unit ball.
base_sets:
  band:
    - {kind: scrible, scale: {scale: 2^-0.5, times: {d: 1/2}}} # the rate of the paper's Lemma 20
    - {kind: bgd, lipschitz: 1/2}
masters:
  corral: {kind: corral, eta: {power: -1/2, times: {d: -3/2}}}
  uniform: {kind: uniform_exploration}
runs: 4
picking_runs: 1
