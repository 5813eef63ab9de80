# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: uniform, horizon: 2^24, instance: ramps=1.25, tolerance: 0.1, checked: aafca1, key: 89b7f57611e0, code: 8743c7b05420}
  - {base_set: band, learner: uniform, horizon: 2^48, instance: ramps=1.25, tolerance: 0.00625, checked: 2a2a5f, key: 89b7f57611e0, code: 8743c7b05420}
