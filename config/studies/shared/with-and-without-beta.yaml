# CORRAL, and CORRAL without its increasing rate.
masters:
  corral: {kind: corral, title: CORRAL}
  constant: {kind: corral, beta: 1, title: CORRAL with β = 1}
