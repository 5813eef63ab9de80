# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: uniform, horizon: 2^12, instance: '{kind: phases, ends: [577, 976], losses: [[0, 1, 0], [0, 1, 0.137], [0, 1, 1]]}', key: 0a2e01342cb7, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^16, instance: '{kind: phases, ends: [6533], losses: [[0, 1, 0], [0, 1, 1]]}', key: 0a2e01342cb7, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^20, instance: ramps=1.5, key: 0a2e01342cb7, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^24, instance: ramps=1.5, key: 0a2e01342cb7, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^28, instance: ramps=1.25, key: 0a2e01342cb7, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^32, instance: ramps=1.25, key: 0a2e01342cb7, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^36, instance: ramps=1.25, key: 0a2e01342cb7, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^40, instance: ramps=1.25, key: 0a2e01342cb7, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^44, instance: ramps=1.25, key: 0a2e01342cb7, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^48, instance: ramps=1.25, key: 0a2e01342cb7, code: 82faf013b8b4}
