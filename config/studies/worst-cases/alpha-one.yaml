# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^44, instance: '{kind: phases, ends: [5648000000, 27940000000], losses: [[0, 0.705, 1], [0.264, 0.288, 0.983], [1, 1, 0]]}', key: bcb47be92cbf, code: 4b2c21d6458f}
  - {base_set: band, learner: corral, horizon: 2^52, instance: bait=838706453029 gap=0.5 rival=1, point: {bait: 838706453028.5913, gap: 0.5, rival: 1.0}, key: bcb47be92cbf, code: 4b2c21d6458f}
  - {base_set: band, learner: corral, horizon: 2^60, instance: '{kind: phases, ends: [23510000000000, 63840000000000], losses: [[0, 1, 0.805], [1, 1, 0.141], [0, 0, 1]]}', key: bcb47be92cbf, code: 4b2c21d6458f}
  - {base_set: band, learner: default, horizon: 2^44, instance: '{kind: phases, ends: [10200000000000], losses: [[1, 0, 0.051], [1, 0, 1]]}', key: 9d05532c7632, code: 4b2c21d6458f}
  - {base_set: band, learner: default, horizon: 2^52, instance: '{kind: phases, ends: [2687000000000000], losses: [[1, 0, 0.07], [1, 0, 1]]}', key: 9d05532c7632, code: 4b2c21d6458f}
  - {base_set: band, learner: default, horizon: 2^60, instance: '{kind: phases, ends: [404300000000000000, 645700000000000000], losses: [[1, 0, 0], [0.999, 0, 0.158], [1, 0, 0.976]]}', key: 9d05532c7632, code: 4b2c21d6458f}
