# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: M = 2, learner: corral, horizon: 2^43, instance: '{kind: phases, ends: [104300000000], losses: [[0.927, 0.318, 0.508, 0.93], [1, 0.894, 0, 1]]}', tolerance: 0.1, checked: 89ceb2, key: 789c7e4133d9, code: f8d620a7e556}
  - {base_set: M = 2, learner: corral, horizon: 2^59, instance: '{kind: phases, ends: [16600000000000], losses: [[0.066, 0.515, 0.326, 0.985], [0.617, 0.462, 0, 1]]}', tolerance: 0.1, checked: d29136, key: 789c7e4133d9, code: f8d620a7e556}
  - {base_set: M = 2, learner: uniform, horizon: 2^43, instance: '{kind: phases, ends: [32902998185], losses: [[0.15, 1, 0, 1], [0, 1, 1, 1]]}', tolerance: 0.1, checked: 228c20, key: baccd371953f, code: 0d0a7ddc3aaf}
  - {base_set: M = 2, learner: uniform, horizon: 2^59, instance: '{kind: phases, ends: [60100000000000], losses: [[0.04, 0.447, 0.7, 0.413], [1, 0, 1, 1]]}', tolerance: 0.1, checked: 130d78, key: baccd371953f, code: 0d0a7ddc3aaf}
  - {base_set: M = 8, learner: corral, horizon: 2^43, instance: '{kind: phases, ends: [280700000000], losses: [[0, 1, 0.095, 1], [0.184, 0.384, 0, 1]]}', tolerance: 0.1, checked: 69c2c5, key: be37de093b95, code: f8d620a7e556}
  - {base_set: M = 8, learner: corral, horizon: 2^59, instance: '{kind: phases, ends: [96190000000000], losses: [[1, 0.444, 1, 0.321], [1, 0, 0.781, 0.442]]}', tolerance: 0.1, checked: ae8e9b, key: be37de093b95, code: f8d620a7e556}
  - {base_set: M = 8, learner: uniform, horizon: 2^43, instance: '{kind: phases, ends: [14850000000], losses: [[1, 0, 1, 0], [0, 1, 1, 1]]}', tolerance: 0.1, checked: 362fd7, key: 1a23958b59dc, code: 0d0a7ddc3aaf}
  - {base_set: M = 8, learner: uniform, horizon: 2^59, instance: '{kind: phases, ends: [17330000000000], losses: [[0, 1, 0, 1], [1, 0, 1, 1]]}', tolerance: 0.1, checked: 56d514, key: 1a23958b59dc, code: 0d0a7ddc3aaf}
  - {base_set: M = 32, learner: corral, horizon: 2^43, instance: '{kind: phases, ends: [272900000000], losses: [[0.218, 1, 0, 0.205], [0, 1, 1, 0.404]]}', tolerance: 0.1, checked: 3e36d8, key: b5697bf23810, code: f8d620a7e556}
  - {base_set: M = 32, learner: corral, horizon: 2^59, instance: '{kind: phases, ends: [269541361132679], losses: [[0.15, 1, 0, 1], [0, 1, 1, 1]]}', tolerance: 0.1, checked: 36b25a, key: b5697bf23810, code: f8d620a7e556}
  - {base_set: M = 32, learner: uniform, horizon: 2^43, instance: '{kind: phases, ends: [6914000000], losses: [[0, 1, 1, 0], [1, 0, 1, 1]]}', tolerance: 0.1, checked: d318a9, key: 8f9f00100515, code: 0d0a7ddc3aaf}
  - {base_set: M = 32, learner: uniform, horizon: 2^59, instance: '{kind: phases, ends: [17750000000000], losses: [[0.067, 1, 1, 0.612], [1, 0, 1, 1]]}', tolerance: 0.1, checked: c3cab4, key: 8f9f00100515, code: 0d0a7ddc3aaf}
