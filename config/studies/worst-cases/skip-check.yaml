# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^32, instance: '{kind: phases, ends: [536600000], losses: [[0.218, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: 3aaac1, key: cb26b225cb3b, code: b82ca6aac25b}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^32, instance: '{kind: phases, ends: [16910000, 51650000], losses: [[1, 0, 1], [0, 1, 1], [1, 0, 1]]}', tolerance: 0.1, checked: a7fccb, key: 3b017fd5a896, code: 82faf013b8b4}
