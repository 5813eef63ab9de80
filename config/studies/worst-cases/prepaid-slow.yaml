# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^16, instance: '{kind: phases, ends: [9773, 13430], losses: [[0.804, 1, 0], [0.933, 1, 0.006], [0, 1, 0.912]]}', key: d6871af86a98, code: dc98c8f7bff4}
  - {base_set: band, learner: corral, horizon: 2^20, instance: '{kind: phases, ends: [259500], losses: [[0.771, 1, 0.007], [0, 0.993, 0.92]]}', key: d6871af86a98, code: dc98c8f7bff4}
  - {base_set: band, learner: corral, horizon: 2^32, instance: ties=0.07 top=2^14 eta=2.15792e-05, key: d6871af86a98, code: dc98c8f7bff4}
  - {base_set: band, learner: corral, horizon: 2^48, instance: ties=0.14 top=2^18 eta=8.42937e-08, key: d6871af86a98, code: dc98c8f7bff4}
  - {base_set: band, learner: 'alone:epsilon_greedy', horizon: 2^16, instance: bait=4096 gap=0.5 rival=0.5, point: {bait: 4096.0, gap: 0.5, rival: 0.5}, key: ac21b1b0a09e, code: f59faf58ff39}
  - {base_set: band, learner: 'alone:epsilon_greedy', horizon: 2^20, instance: '{kind: phases, ends: [1401, 38100], losses: [[1, 1, 0.681], [1, 1, 0], [0, 1, 1]]}', key: ac21b1b0a09e, code: f59faf58ff39}
  - {base_set: band, learner: 'alone:epsilon_greedy', horizon: 2^24, instance: '{kind: phases, ends: [700600, 710200], losses: [[1, 1, 0], [1, 0.662, 1], [0, 1, 0.435]]}', key: ac21b1b0a09e, code: f59faf58ff39}
  - {base_set: band, learner: 'alone:epsilon_greedy', horizon: 2^32, instance: '{kind: phases, ends: [134800000, 135200000], losses: [[1, 1, 0.49], [0.541, 0.354, 0.344], [0, 1, 0.192]]}', key: ac21b1b0a09e, code: f59faf58ff39}
  - {base_set: band, learner: 'alone:epsilon_greedy', horizon: 2^40, instance: '{kind: phases, ends: [28580000000, 28640000000], losses: [[1, 1, 0.9], [0.864, 1, 1], [1, 0, 0]]}', key: ac21b1b0a09e, code: f59faf58ff39}
  - {base_set: band, learner: 'alone:epsilon_greedy', horizon: 2^48, instance: bait=8796093022208 gap=0.5 rival=0.5, point: {bait: 8796093022208.0, gap: 0.5, rival: 0.5}, key: ac21b1b0a09e, code: f59faf58ff39}
