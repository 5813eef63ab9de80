# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^24, tolerance: 0.1, checked: 7625c2, key: 11c2da378711, code: 4decde0bcd8f}
  - {base_set: band, learner: corral, horizon: 2^32, tolerance: 0.1, checked: b47566, key: 11c2da378711, code: 4decde0bcd8f}
  - {base_set: band, learner: corral, horizon: 2^40, tolerance: 0.1, checked: '941507', key: 11c2da378711, code: 4decde0bcd8f}
  - {base_set: band, learner: corral, horizon: 2^48, tolerance: 0.1, checked: 16e61c, key: 11c2da378711, code: 4decde0bcd8f}
  - {base_set: band, learner: constant, horizon: 2^24, tolerance: 0.1, checked: 3cc397, key: 7464d335d653, code: 4decde0bcd8f}
  - {base_set: band, learner: constant, horizon: 2^32, tolerance: 0.1, checked: f94b9d, key: 7464d335d653, code: 4decde0bcd8f}
  - {base_set: band, learner: constant, horizon: 2^40, tolerance: 0.1, checked: c44d5a, key: 7464d335d653, code: 4decde0bcd8f}
  - {base_set: band, learner: constant, horizon: 2^48, tolerance: 0.1, checked: 036b92, key: 7464d335d653, code: 4decde0bcd8f}
  - {base_set: band, learner: 'alone:epsilon_greedy', horizon: 2^24, tolerance: 0.1, checked: 607e0f, key: ea9f589580eb, code: 1ab85954a87a}
  - {base_set: band, learner: 'alone:epsilon_greedy', horizon: 2^32, tolerance: 0.1, checked: 4abaab, key: ea9f589580eb, code: 1ab85954a87a}
  - {base_set: band, learner: 'alone:epsilon_greedy', horizon: 2^40, tolerance: 0.1, checked: b8c93f, key: ea9f589580eb, code: 1ab85954a87a}
  - {base_set: band, learner: 'alone:epsilon_greedy', horizon: 2^48, tolerance: 0.1, checked: 3e325f, key: ea9f589580eb, code: 1ab85954a87a}
