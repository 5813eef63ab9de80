# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: M = 2, learner: corral, horizon: 2^43, instance: '{kind: phases, ends: [104300000000], losses: [[0.927, 0.318, 0.508, 0.93], [1, 0.894, 0, 1]]}', tolerance: 0.1, checked: cb785e, key: 789c7e4133d9, code: 58584e491107}
  - {base_set: M = 2, learner: corral, horizon: 2^59, instance: '{kind: phases, ends: [16600000000000], losses: [[0.066, 0.515, 0.326, 0.985], [0.617, 0.462, 0, 1]]}', tolerance: 0.1, checked: 91216e, key: 789c7e4133d9, code: 58584e491107}
  - {base_set: M = 2, learner: uniform, horizon: 2^43, instance: '{kind: phases, ends: [32902998185], losses: [[0.15, 1, 0, 1], [0, 1, 1, 1]]}', tolerance: 0.1, checked: 57e547, key: baccd371953f, code: 60037dee1704}
  - {base_set: M = 2, learner: uniform, horizon: 2^59, instance: '{kind: phases, ends: [60100000000000], losses: [[0.04, 0.447, 0.7, 0.413], [1, 0, 1, 1]]}', tolerance: 0.1, checked: 21a5eb, key: baccd371953f, code: 60037dee1704}
  - {base_set: M = 8, learner: corral, horizon: 2^43, instance: '{kind: phases, ends: [280700000000], losses: [[0, 1, 0.095, 1], [0.184, 0.384, 0, 1]]}', tolerance: 0.1, checked: 49ea7d, key: be37de093b95, code: 58584e491107}
  - {base_set: M = 8, learner: corral, horizon: 2^59, instance: '{kind: phases, ends: [96190000000000], losses: [[1, 0.444, 1, 0.321], [1, 0, 0.781, 0.442]]}', tolerance: 0.1, checked: bfeee4, key: be37de093b95, code: 58584e491107}
  - {base_set: M = 8, learner: uniform, horizon: 2^43, instance: '{kind: phases, ends: [14850000000], losses: [[1, 0, 1, 0], [0, 1, 1, 1]]}', tolerance: 0.1, checked: 23ea4a, key: 1a23958b59dc, code: 60037dee1704}
  - {base_set: M = 8, learner: uniform, horizon: 2^59, instance: '{kind: phases, ends: [17330000000000], losses: [[0, 1, 0, 1], [1, 0, 1, 1]]}', tolerance: 0.1, checked: af3153, key: 1a23958b59dc, code: 60037dee1704}
  - {base_set: M = 32, learner: corral, horizon: 2^43, instance: '{kind: phases, ends: [272900000000], losses: [[0.218, 1, 0, 0.205], [0, 1, 1, 0.404]]}', tolerance: 0.1, checked: b5d791, key: b5697bf23810, code: 58584e491107}
  - {base_set: M = 32, learner: corral, horizon: 2^59, instance: '{kind: phases, ends: [269541361132679], losses: [[0.15, 1, 0, 1], [0, 1, 1, 1]]}', tolerance: 0.1, checked: 9f1248, key: b5697bf23810, code: 58584e491107}
  - {base_set: M = 32, learner: uniform, horizon: 2^43, instance: '{kind: phases, ends: [6914000000], losses: [[0, 1, 1, 0], [1, 0, 1, 1]]}', tolerance: 0.1, checked: d4dcec, key: 8f9f00100515, code: 60037dee1704}
  - {base_set: M = 32, learner: uniform, horizon: 2^59, instance: '{kind: phases, ends: [17750000000000], losses: [[0.067, 1, 1, 0.612], [1, 0, 1, 1]]}', tolerance: 0.1, checked: 9b2ca9, key: 8f9f00100515, code: 60037dee1704}
