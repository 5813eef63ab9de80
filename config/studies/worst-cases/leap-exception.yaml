# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: 2 bases, learner: lower, horizon: 2^20, instance: bait=65536 gap=0.25 rival=0.5, tolerance: 0.1, checked: 74f794, key: aa70d1011943, code: 7000de987cf4}
  - {base_set: 2 bases, learner: default, horizon: 2^20, instance: bait=65536 gap=0.25 rival=0.5, tolerance: 0.1, checked: 19ebea, key: 617d7680eae8, code: 7000de987cf4}
