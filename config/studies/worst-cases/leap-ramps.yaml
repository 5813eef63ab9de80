# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: uniform, horizon: 2^24, instance: ramps=1.25, tolerance: 0.1, checked: fa7493, key: 89b7f57611e0, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^48, instance: ramps=1.25, tolerance: 0.00625, checked: 040359, key: 89b7f57611e0, code: 82faf013b8b4}
