# corral run examples/own_data.yaml
# The 120 customers in own_data.csv are made up.
title: Which plan a customer takes
runs: 8
horizons: [500, 2000, 8000]
environment: {kind: csv, path: own_data.csv, label: plan, ignore: [id]}
base_sets:
  band: [{kind: linucb, scale: 0.2}, {kind: thompson}]
masters:
  corral: {kind: corral}
