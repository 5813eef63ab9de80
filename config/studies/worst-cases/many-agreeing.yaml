# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: M = 8, learner: weighted, horizon: 2^20, instance: '{kind: phases, ends: [], losses: [[0, 1]]}', key: 1f3ed711cb13, code: 77be028d763c}
  - {base_set: M = 8, learner: agreeing, horizon: 2^20, instance: '{kind: phases, ends: [], losses: [[0, 1]]}', key: 97d054a8d02d, code: 77be028d763c}
  - {base_set: M = 8, learner: faster, horizon: 2^20, instance: '{kind: phases, ends: [], losses: [[0, 1]]}', key: faa5a3c75851, code: 77be028d763c}
  - {base_set: M = 8, learner: exp4, horizon: 2^20, instance: '{kind: phases, ends: [], losses: [[0, 1]]}', key: 6f6d2410192a, code: a94da1d5ebb8}
  - {base_set: M = 32, learner: weighted, horizon: 2^20, instance: '{kind: phases, ends: [], losses: [[0, 1]]}', key: 365d86f17a1d, code: 77be028d763c}
  - {base_set: M = 32, learner: agreeing, horizon: 2^20, instance: '{kind: phases, ends: [], losses: [[0, 1]]}', key: 3d462c03b2ab, code: 77be028d763c}
  - {base_set: M = 32, learner: faster, horizon: 2^20, instance: '{kind: phases, ends: [], losses: [[0, 1]]}', key: cabea05ed65c, code: 77be028d763c}
  - {base_set: M = 32, learner: exp4, horizon: 2^20, instance: '{kind: phases, ends: [], losses: [[0, 1]]}', key: dc3b837111b1, code: a94da1d5ebb8}
  - {base_set: M = 128, learner: weighted, horizon: 2^20, instance: '{kind: phases, ends: [], losses: [[0, 1]]}', key: 1acf4713f90e, code: 77be028d763c}
  - {base_set: M = 128, learner: agreeing, horizon: 2^20, instance: '{kind: phases, ends: [], losses: [[0, 1]]}', key: 1e96be8c43f4, code: 77be028d763c}
  - {base_set: M = 128, learner: faster, horizon: 2^20, instance: '{kind: phases, ends: [], losses: [[0, 1]]}', key: a76850ad36e2, code: 77be028d763c}
  - {base_set: M = 128, learner: exp4, horizon: 2^20, instance: '{kind: phases, ends: [], losses: [[0, 1]]}', key: de9e8fafcd31, code: a94da1d5ebb8}
