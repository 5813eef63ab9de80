# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: arms, learner: corral, horizon: 2^40, tolerance: 0.1, checked: 7969f4, key: ba4d42fe85f8, code: 77be028d763c}
