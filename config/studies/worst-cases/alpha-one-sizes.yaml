# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: M = 6, learner: corral, horizon: 2^51, instance: '{kind: phases, ends: [11140000000000, 16950000000000], losses: [[0.838, 0.235, 0.594], [0.834, 0.793, 0.08], [0.321, 0, 1]]}', tolerance: 0.1, checked: 4be761, key: df2a75ea70a2, code: b82ca6aac25b}
  - {base_set: M = 12, learner: corral, horizon: 2^51, instance: '{kind: phases, ends: [3068000000000, 4793000000000], losses: [[0.461, 0.984, 0.956], [0.331, 1, 0], [0, 0.095, 1]]}', tolerance: 0.1, checked: bfa44a, key: 9176c5818147, code: b82ca6aac25b}
  - {base_set: M = 24, learner: corral, horizon: 2^51, instance: '{kind: phases, ends: [17090000000, 39240000000], losses: [[0, 0.737, 0.135], [0.859, 0.933, 1], [0, 0, 1]]}', tolerance: 0.1, checked: 10e628, key: 0f06a15e28d1, code: b82ca6aac25b}
