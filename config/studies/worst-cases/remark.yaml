# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: agreeing, horizon: 2^32, instance: '{kind: phases, ends: [680800000], losses: [[1, 0.21, 0], [1, 0, 0.991]]}', key: 5eceba1d4aa5, code: 3ae919870bb7}
  - {base_set: band, learner: agreeing, horizon: 2^40, instance: '{kind: phases, ends: [53780000000], losses: [[1, 0.097, 0], [1, 0, 0.294]]}', key: 5eceba1d4aa5, code: 3ae919870bb7}
  - {base_set: band, learner: agreeing, horizon: 2^48, instance: '{kind: phases, ends: [86590000000, 445600000000], losses: [[0.84, 0.118, 0.081], [0.733, 0.316, 0], [1, 0, 0.575]]}', key: 5eceba1d4aa5, code: 3ae919870bb7}
  - {base_set: band, learner: weighted, horizon: 2^32, instance: '{kind: phases, ends: [627000000], losses: [[1, 0.239, 0], [1, 0, 1]]}', key: 6716a443a076, code: 4b2c21d6458f}
  - {base_set: band, learner: weighted, horizon: 2^40, instance: '{kind: phases, ends: [26610000000], losses: [[0.227, 1, 0], [0, 1, 0.268]]}', key: 6716a443a076, code: 4b2c21d6458f}
  - {base_set: band, learner: weighted, horizon: 2^48, instance: '{kind: phases, ends: [549755813888], losses: [[0.15, 1, 0], [0, 1, 1]]}', key: 6716a443a076, code: 4b2c21d6458f}
  - {base_set: band, learner: uniform, horizon: 2^32, instance: '{kind: phases, ends: [13260000, 20920000], losses: [[0, 0.721, 1], [0, 0.714, 1], [1, 0, 1]]}', key: 55b14eb1609b, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform, horizon: 2^40, instance: '{kind: phases, ends: [2687000000, 4733000000], losses: [[0.737, 0.375, 1], [0, 0.985, 1], [1, 0, 1]]}', key: 55b14eb1609b, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform, horizon: 2^48, instance: '{kind: phases, ends: [71640000000, 206900000000], losses: [[0.595, 0, 1], [0.084, 0.746, 0.789], [1, 0, 1]]}', key: 55b14eb1609b, code: a5e5d9ae192a}
  - {base_set: on the rival's arm too, learner: agreeing, horizon: 2^32, instance: '{kind: phases, ends: [16600000, 30050000], losses: [[0.024, 1, 0], [0.063, 1, 0], [0, 1, 1]]}', key: 2fae4df0d706, code: 3ae919870bb7}
  - {base_set: on the rival's arm too, learner: agreeing, horizon: 2^40, instance: bait=1073741824 gap=0.5 rival=1, key: 2fae4df0d706, code: 3ae919870bb7}
  - {base_set: on the rival's arm too, learner: agreeing, horizon: 2^48, instance: '{kind: phases, ends: [316000000000], losses: [[0.326, 1, 0.323], [0, 1, 1]]}', key: 2fae4df0d706, code: 3ae919870bb7}
