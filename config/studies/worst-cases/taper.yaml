# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^12, instance: ladder=0.0130087, key: 3c5e867a9ec9, code: 7000de987cf4}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^16, instance: ladder=0.00325217, key: 3c5e867a9ec9, code: 7000de987cf4}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^20, instance: ladder=0.000813042, tolerance: 0.1, checked: 55eb64, key: 3c5e867a9ec9, code: 7000de987cf4}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^24, instance: ladder=0.00020326, tolerance: 0.1, checked: c2b806, key: 3c5e867a9ec9, code: 7000de987cf4}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^28, instance: ladder=5.08151e-05, tolerance: 0.1, checked: '816691', key: 3c5e867a9ec9, code: 7000de987cf4}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^32, instance: ladder=1.27038e-05, tolerance: 0.1, checked: 0943c7, key: 3c5e867a9ec9, code: 7000de987cf4}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^36, instance: ladder=3.17594e-06, tolerance: 0.1, checked: e4431e, key: 3c5e867a9ec9, code: 7000de987cf4}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^40, instance: ladder=7.93986e-07, tolerance: 0.1, checked: 5c21e0, key: 3c5e867a9ec9, code: 7000de987cf4}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^44, instance: ladder=1.98496e-07, tolerance: 0.1, checked: 82bbf2, key: 3c5e867a9ec9, code: 7000de987cf4}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^48, instance: ladder=4.96241e-08, tolerance: 0.1, checked: d797de, key: 3c5e867a9ec9, code: 7000de987cf4}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^12, instance: bait=0 gap=0.5 rival=1, key: 2283232b3b55, code: 82faf013b8b4}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^16, instance: bait=0 gap=0.5 rival=1, key: 2283232b3b55, code: 82faf013b8b4}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^20, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 0e8792, key: 2283232b3b55, code: 82faf013b8b4}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^24, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 98ac10, key: 2283232b3b55, code: 82faf013b8b4}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^28, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 782af6, key: 2283232b3b55, code: 82faf013b8b4}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^32, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 025c15, key: 2283232b3b55, code: 82faf013b8b4}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^36, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 510ac8, key: 2283232b3b55, code: 82faf013b8b4}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^40, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: dacb5b, key: 2283232b3b55, code: 82faf013b8b4}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^44, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 3cd332, key: 2283232b3b55, code: 82faf013b8b4}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^48, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 2ffb03, key: 2283232b3b55, code: 82faf013b8b4}
