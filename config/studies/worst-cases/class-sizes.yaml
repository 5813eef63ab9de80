# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: 'two bases, by K', learner: corral, horizon: 2^59, tolerance: 0.1, checked: a9c067, key: c00809517aec, code: b2064fac1680}
  - {base_set: 'two bases, by K', learner: 'alone:bistro_plus', horizon: 2^59, tolerance: 0.1, checked: 89e3b0, key: 0eca0e8eaf69, code: 25a9891d326e}
  - {base_set: 'two bases, by ln N', learner: corral, horizon: 2^59, tolerance: 0.1, checked: 0a1fde, key: 40a9b9038487, code: b2064fac1680}
  - {base_set: 'two bases on hybrid data, by ln N', learner: corral, horizon: 2^59, tolerance: 0.00625, checked: 97fe03, key: dad8170634df, code: b2064fac1680}
  - {base_set: 'small class, by K', learner: corral, horizon: 2^59, tolerance: 0.1, checked: 04040d, key: cbd23980b18f, code: 90e147e4bd50}
  - {base_set: 'small class, by ln N', learner: corral, horizon: 2^59, tolerance: 0.1, checked: 2677de, key: edcab48e7d50, code: 90e147e4bd50}
  - {base_set: 'medium class, by K', learner: corral, horizon: 2^59, tolerance: 0.1, checked: 197bcc, key: dc74b564dded, code: 90e147e4bd50}
  - {base_set: 'medium class, by ln N', learner: corral, horizon: 2^59, tolerance: 0.1, checked: '770907', key: 7c140f10b84d, code: 90e147e4bd50}
  - {base_set: 'large class, by K', learner: corral, horizon: 2^59, tolerance: 0.1, checked: 9c160e, key: 234f11894acb, code: 90e147e4bd50}
  - {base_set: 'large class, by ln N', learner: corral, horizon: 2^59, tolerance: 0.1, checked: 9ab56b, key: 53418f8df718, code: 90e147e4bd50}
