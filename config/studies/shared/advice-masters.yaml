masters:
  corral: {kind: corral, title: CORRAL, eta: {scale: 32, power: -1/2}}
