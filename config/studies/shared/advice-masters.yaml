# The masters of `corral advise`, each at the tuning that did best in the bake-off.
masters:
  corral: {kind: corral, title: CORRAL, eta: {scale: 64, power: -1/2}}
  ed2rb: {kind: ed2rb, least: 0.001, width: 0.1}
  try-all: {kind: explore_then_commit, trials: {scale: 0.02, power: 2/3}}
