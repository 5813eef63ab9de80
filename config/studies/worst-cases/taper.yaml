# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^12, instance: ladder=0.0130087, key: 3c5e867a9ec9, code: 85fc09529b8e}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^16, instance: ladder=0.00325217, key: 3c5e867a9ec9, code: 85fc09529b8e}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^20, instance: ladder=0.000813042, tolerance: 0.1, checked: 71b5e2, key: 3c5e867a9ec9, code: 85fc09529b8e}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^24, instance: ladder=0.00020326, tolerance: 0.1, checked: 909ecf, key: 3c5e867a9ec9, code: 85fc09529b8e}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^28, instance: ladder=5.08151e-05, tolerance: 0.1, checked: 39ecab, key: 3c5e867a9ec9, code: 85fc09529b8e}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^32, instance: ladder=1.27038e-05, tolerance: 0.1, checked: e10f99, key: 3c5e867a9ec9, code: 85fc09529b8e}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^36, instance: ladder=3.17594e-06, tolerance: 0.1, checked: 5b7a69, key: 3c5e867a9ec9, code: 85fc09529b8e}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^40, instance: ladder=7.93986e-07, tolerance: 0.1, checked: 2f2bde, key: 3c5e867a9ec9, code: 85fc09529b8e}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^44, instance: ladder=1.98496e-07, tolerance: 0.1, checked: 61230b, key: 3c5e867a9ec9, code: 85fc09529b8e}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^48, instance: ladder=4.96241e-08, tolerance: 0.1, checked: f8f1eb, key: 3c5e867a9ec9, code: 85fc09529b8e}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^12, instance: bait=0 gap=0.5 rival=1, key: 2283232b3b55, code: 8743c7b05420}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^16, instance: bait=0 gap=0.5 rival=1, key: 2283232b3b55, code: 8743c7b05420}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^20, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: ee1934, key: 2283232b3b55, code: 8743c7b05420}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^24, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: ae80fc, key: 2283232b3b55, code: 8743c7b05420}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^28, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: d1af34, key: 2283232b3b55, code: 8743c7b05420}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^32, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: d74585, key: 2283232b3b55, code: 8743c7b05420}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^36, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: eda9bb, key: 2283232b3b55, code: 8743c7b05420}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^40, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 06f7e0, key: 2283232b3b55, code: 8743c7b05420}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^44, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: '327984', key: 2283232b3b55, code: 8743c7b05420}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^48, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 86e2e0, key: 2283232b3b55, code: 8743c7b05420}
