# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: 'two bases, by K', learner: corral, horizon: 2^59, tolerance: 0.1, checked: a9c067, key: c00809517aec, code: b2064fac1680}
  - {base_set: 'two bases, by K', learner: 'alone:bistro_plus', horizon: 2^59, tolerance: 0.1, checked: 89e3b0, key: 0eca0e8eaf69, code: 25a9891d326e}
  - {base_set: 'two bases, by ln N', learner: corral, horizon: 2^59, tolerance: 0.1, checked: 0a1fde, key: 40a9b9038487, code: b2064fac1680}
  - {base_set: 'two bases on hybrid data, by ln N', learner: corral, horizon: 2^59, tolerance: 0.00625, checked: 97fe03, key: dad8170634df, code: b2064fac1680}
  - {base_set: 'small class, by K', learner: corral, horizon: 2^59, tolerance: 0.1, checked: a946fd, key: cbd23980b18f, code: d52cf1c9c78f}
  - {base_set: 'small class, by ln N', learner: corral, horizon: 2^59, tolerance: 0.1, checked: a70288, key: edcab48e7d50, code: d52cf1c9c78f}
  - {base_set: 'medium class, by K', learner: corral, horizon: 2^59, tolerance: 0.1, checked: 4504b4, key: dc74b564dded, code: d52cf1c9c78f}
  - {base_set: 'medium class, by ln N', learner: corral, horizon: 2^59, tolerance: 0.1, checked: b8dd2a, key: 7c140f10b84d, code: d52cf1c9c78f}
  - {base_set: 'large class, by K', learner: corral, horizon: 2^59, tolerance: 0.1, checked: b337ac, key: 234f11894acb, code: d52cf1c9c78f}
  - {base_set: 'large class, by ln N', learner: corral, horizon: 2^59, tolerance: 0.1, checked: f222b3, key: 53418f8df718, code: d52cf1c9c78f}
