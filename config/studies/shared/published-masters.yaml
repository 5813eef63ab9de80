# The masters of the published table, as its authors' code has them.
masters:
  corral-low: {kind: corral, eta: {scale: 0.1, power: -1/2}, step_from: mixed, feedback: raw}
  corral: {kind: corral, eta: {scale: 1, power: -1/2}, step_from: mixed, feedback: raw}
  corral-high: {kind: corral, eta: {scale: 10, power: -1/2}, step_from: mixed, feedback: raw}
  d3rb: {kind: d3rb_as_coded}
  ed2rb: {kind: ed2rb_as_coded}
  exp3: {kind: exp3_gains}
