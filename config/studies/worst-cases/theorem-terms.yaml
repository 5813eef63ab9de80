# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^24, tolerance: 0.1, checked: 0aadea, key: 11c2da378711, code: d5792305845d}
  - {base_set: band, learner: corral, horizon: 2^32, tolerance: 0.1, checked: 590af4, key: 11c2da378711, code: d5792305845d}
  - {base_set: band, learner: corral, horizon: 2^40, tolerance: 0.1, checked: 4e9d2d, key: 11c2da378711, code: d5792305845d}
  - {base_set: band, learner: corral, horizon: 2^48, tolerance: 0.1, checked: c68e61, key: 11c2da378711, code: d5792305845d}
  - {base_set: band, learner: constant, horizon: 2^24, tolerance: 0.1, checked: 72a7c0, key: 7464d335d653, code: d5792305845d}
  - {base_set: band, learner: constant, horizon: 2^32, tolerance: 0.1, checked: dcc72c, key: 7464d335d653, code: d5792305845d}
  - {base_set: band, learner: constant, horizon: 2^40, tolerance: 0.1, checked: 2c2161, key: 7464d335d653, code: d5792305845d}
  - {base_set: band, learner: constant, horizon: 2^48, tolerance: 0.1, checked: 4189dd, key: 7464d335d653, code: d5792305845d}
  - {base_set: band, learner: 'alone:epsilon_greedy', horizon: 2^24, tolerance: 0.1, checked: 9fd77d, key: ea9f589580eb, code: f59faf58ff39}
  - {base_set: band, learner: 'alone:epsilon_greedy', horizon: 2^32, tolerance: 0.1, checked: 2cf05e, key: ea9f589580eb, code: f59faf58ff39}
  - {base_set: band, learner: 'alone:epsilon_greedy', horizon: 2^40, tolerance: 0.1, checked: 79a82c, key: ea9f589580eb, code: f59faf58ff39}
  - {base_set: band, learner: 'alone:epsilon_greedy', horizon: 2^48, tolerance: 0.1, checked: 3ce5a1, key: ea9f589580eb, code: f59faf58ff39}
