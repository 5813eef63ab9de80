# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: by priors, learner: corral, horizon: 2^33, tolerance: 0.1, checked: a73cfb, key: e1c6e42e7554, code: 1e632a7da2a7}
  - {base_set: by arms, learner: corral, horizon: 2^33, tolerance: 0.1, checked: '135840', key: 022033e65835, code: 1e632a7da2a7}
