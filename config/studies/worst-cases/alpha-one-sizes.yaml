# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: M = 8, learner: corral, horizon: 2^52, instance: bait=549755813888 gap=0.5 rival=1, key: 9105c30361f8, code: 4b2c21d6458f}
  - {base_set: M = 16, learner: corral, horizon: 2^52, instance: bait=549755813888 gap=0.5 rival=1, key: 6fd8a685539a, code: 4b2c21d6458f}
  - {base_set: M = 32, learner: corral, horizon: 2^52, instance: bait=0 gap=0.5 rival=1, key: c02829df838a, code: 4b2c21d6458f}
