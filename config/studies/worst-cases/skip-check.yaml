# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^32, instance: '{kind: phases, ends: [536600000], losses: [[0.218, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: c24a4f, key: cb26b225cb3b, code: 4b2c21d6458f}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^32, instance: '{kind: phases, ends: [16910000, 51650000], losses: [[1, 0, 1], [0, 1, 1], [1, 0, 1]]}', tolerance: 0.1, checked: ece055, key: 3b017fd5a896, code: 8743c7b05420}
