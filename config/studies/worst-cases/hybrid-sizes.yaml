# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: 'two bases on hybrid data, by K', learner: corral, horizon: 2^59, tolerance: 0.1, checked: 361b67, key: 26625bbfba40, code: b2064fac1680}
