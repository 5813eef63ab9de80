# CORRAL with η = T^(−e).
masters:
  e=1/2: {kind: corral, eta: {scale: 1, power: -1/2}}
  e=5/9: {kind: corral, eta: {scale: 1, power: -5/9}}
  e=11/18: {kind: corral, eta: {scale: 1, power: -11/18}}
  e=2/3: {kind: corral, eta: {scale: 1, power: -2/3}}
