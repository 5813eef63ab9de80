# CORRAL and the talk's two baselines, at their defaults.
masters:
  corral: {kind: corral}
  uniform: {kind: uniform_exploration}
  exp3: {kind: exp3}
