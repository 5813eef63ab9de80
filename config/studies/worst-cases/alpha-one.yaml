# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^43, instance: '{kind: phases, ends: [7868000000, 24050000000], losses: [[0, 0.862, 0], [1, 0.998, 0.041], [0, 1, 1]]}', tolerance: 0.1, checked: 5d31bf, key: bcb47be92cbf, code: b82ca6aac25b}
  - {base_set: band, learner: corral, horizon: 2^51, instance: '{kind: phases, ends: [1055000000000, 4156000000000], losses: [[1, 0, 0.987], [1, 0.55, 0], [1, 0, 1]]}', tolerance: 0.1, checked: 3e3941, key: bcb47be92cbf, code: b82ca6aac25b}
  - {base_set: band, learner: corral, horizon: 2^59, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: d271fa, key: bcb47be92cbf, code: b82ca6aac25b}
  - {base_set: band, learner: default, horizon: 2^43, instance: '{kind: phases, ends: [323200000000, 5223000000000], losses: [[0, 0.999, 0], [0, 1, 0.116], [0, 1, 1]]}', tolerance: 0.025, checked: 67969a, key: 9d05532c7632, code: b82ca6aac25b}
  - {base_set: band, learner: default, horizon: 2^51, instance: '{kind: phases, ends: [82740000000000, 1337000000000000], losses: [[0, 0.999, 0], [0, 1, 0.116], [0, 1, 1]]}', tolerance: 0.1, checked: 3795ef, key: 9d05532c7632, code: b82ca6aac25b}
  - {base_set: band, learner: default, horizon: 2^59, instance: '{kind: phases, ends: [339200000000000000], losses: [[0, 1, 0.089], [0, 1, 1]]}', tolerance: 0.1, checked: 9e4c10, key: 9d05532c7632, code: b82ca6aac25b}
