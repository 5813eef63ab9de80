# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^46, instance: ties=0.07 top=2^17 eta=1.19209e-07, tolerance: 0.1, checked: 0b3345, key: 7d07b34fc969, code: dc98c8f7bff4}
  - {base_set: band, learner: constant, horizon: 2^46, instance: '{kind: phases, ends: [13850000000000], losses: [[1, 1, 0], [1, 0, 1]]}', tolerance: 0.1, checked: b67e34, key: ede6a0ec8fd1, code: dc98c8f7bff4}
  - {base_set: band, learner: corral (eta=1.818989404e-12), horizon: 2^46, instance: bait=8388608 gap=0.5 rival=1, tolerance: 0.1, checked: 41b94d, key: 0a180d9eeb6d, code: dc98c8f7bff4}
  - {base_set: band, learner: corral (eta=2.910383046e-11), horizon: 2^46, instance: '{kind: phases, ends: [1609000000000, 2779000000000], losses: [[0.34, 1, 1], [1, 1, 0.101], [0, 1, 1]]}', tolerance: 0.1, checked: 24b1eb, key: a169f39ffb0f, code: dc98c8f7bff4}
  - {base_set: band, learner: corral (eta=4.656612873e-10), horizon: 2^46, instance: '{kind: phases, ends: [61990000000], losses: [[1, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: a5fed0, key: ce71781bc841, code: dc98c8f7bff4}
  - {base_set: band, learner: corral (eta=7.450580597e-09), horizon: 2^46, instance: ties=0.07 top=2^11 eta=7.45058e-09, tolerance: 0.1, checked: 44e02a, key: 0d9cc9ad27a5, code: dc98c8f7bff4}
  - {base_set: band, learner: corral (eta=1.192092896e-07), horizon: 2^46, instance: ties=0.07 top=2^18 eta=1.19209e-07, tolerance: 0.1, checked: 02e2db, key: 42874d763abe, code: dc98c8f7bff4}
  - {base_set: band, learner: corral (eta=1.907348633e-06), horizon: 2^46, instance: ties=0.07 top=2^23 eta=1.90735e-06, tolerance: 0.1, checked: fcbcff, key: 5a60c4f38270, code: dc98c8f7bff4}
  - {base_set: band, learner: constant (eta=7.450580597e-09), horizon: 2^46, instance: '{kind: phases, ends: [19090000000000], losses: [[1, 1, 0], [0, 1, 0.999]]}', tolerance: 0.1, checked: 8eefe8, key: cb24badf4e11, code: dc98c8f7bff4}
  - {base_set: band, learner: constant (eta=1.192092896e-07), horizon: 2^46, instance: '{kind: phases, ends: [19250000000000], losses: [[1, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: 795d76, key: ab67117038b9, code: dc98c8f7bff4}
  - {base_set: band, learner: constant (eta=1.907348633e-06), horizon: 2^46, instance: '{kind: phases, ends: [10610000000000, 23010000000000], losses: [[0.868, 1, 0], [0.977, 1, 0], [0, 1, 0.759]]}', tolerance: 0.1, checked: 7378ce, key: a436aec2c2aa, code: dc98c8f7bff4}
