# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: floored, horizon: 2^32, instance: bait=33554432 gap=0.5 rival=0.5, tolerance: 0.1, checked: 01228d, key: b49aca94f6a8, code: 82faf013b8b4}
  - {base_set: band, learner: floored, horizon: 2^36, instance: bait=1073741824 gap=0.5 rival=0.5, tolerance: 0.1, checked: '254284', key: b49aca94f6a8, code: 82faf013b8b4}
  - {base_set: band, learner: floored, horizon: 2^40, instance: bait=2147483648 gap=0.5 rival=0.5, tolerance: 0.1, checked: a11cf1, key: b49aca94f6a8, code: 82faf013b8b4}
  - {base_set: band, learner: floored, horizon: 2^44, instance: bait=8589934592 gap=0.5 rival=0.5, tolerance: 0.1, checked: 1dbcee, key: b49aca94f6a8, code: 82faf013b8b4}
  - {base_set: band, learner: floored, horizon: 2^48, instance: ties=0.14 top=2^15 eta=2.10734e-08, tolerance: 0.1, checked: fa1a3c, key: b49aca94f6a8, code: 82faf013b8b4}
  - {base_set: band, learner: corral, horizon: 2^32, instance: '{kind: phases, ends: [536600000], losses: [[0.218, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: 3aaac1, key: cb26b225cb3b, code: b82ca6aac25b}
  - {base_set: band, learner: corral, horizon: 2^36, instance: '{kind: phases, ends: [955900000, 1775000000], losses: [[1, 0.251, 0.076], [0.996, 0.489, 0.004], [1, 0, 0.933]]}', tolerance: 0.1, checked: 49bf84, key: cb26b225cb3b, code: b82ca6aac25b}
  - {base_set: band, learner: corral, horizon: 2^40, instance: '{kind: phases, ends: [35370000000], losses: [[0.136, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: 901d55, key: cb26b225cb3b, code: b82ca6aac25b}
  - {base_set: band, learner: corral, horizon: 2^44, instance: '{kind: phases, ends: [346600000000], losses: [[0.072, 1, 0], [0, 1, 0.792]]}', tolerance: 0.1, checked: 2eb4f1, key: cb26b225cb3b, code: b82ca6aac25b}
  - {base_set: band, learner: corral, horizon: 2^48, instance: '{kind: phases, ends: [1562000000000], losses: [[1, 0.179, 0.128], [1, 0, 1]]}', tolerance: 0.1, checked: 138dcc, key: cb26b225cb3b, code: b82ca6aac25b}
  - {base_set: band, learner: uniform, horizon: 2^32, instance: '{kind: phases, ends: [16910000, 51650000], losses: [[1, 0, 1], [0, 1, 1], [1, 0, 1]]}', tolerance: 0.1, checked: a7fccb, key: 3b017fd5a896, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^36, instance: '{kind: phases, ends: [182800000, 446600000], losses: [[0.754, 0, 1], [0, 1, 0.99], [1, 0, 1]]}', tolerance: 0.1, checked: c68bb6, key: 3b017fd5a896, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^40, instance: '{kind: phases, ends: [5262000000, 13390000000], losses: [[0, 1, 0.395], [0, 1, 0.741], [1, 0, 1]]}', tolerance: 0.1, checked: b3a6e6, key: 3b017fd5a896, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^44, instance: '{kind: phases, ends: [15840000000], losses: [[0.439, 0, 1], [0, 1, 1]]}', tolerance: 0.1, checked: 37a9e6, key: 3b017fd5a896, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^48, instance: '{kind: phases, ends: [93620000000], losses: [[1, 0.503, 0], [0, 1, 1]]}', tolerance: 0.1, checked: ef9564, key: 3b017fd5a896, code: 82faf013b8b4}
  - {base_set: band, learner: floored (gamma×0.25), horizon: 2^32, instance: '{kind: phases, ends: [112900000, 174500000], losses: [[0.218, 0.263, 0.047], [0.274, 0.283, 0.066], [1, 0, 0.948]]}', tolerance: 0.1, checked: 799f91, key: 71f43336b60d, code: 82faf013b8b4}
  - {base_set: band, learner: floored (gamma×0.25), horizon: 2^36, instance: '{kind: phases, ends: [322900000], losses: [[0.776, 1, 0.223], [0.961, 0, 0.952]]}', tolerance: 0.1, checked: 3decdb, key: 71f43336b60d, code: 82faf013b8b4}
  - {base_set: band, learner: floored (gamma×0.25), horizon: 2^40, instance: '{kind: phases, ends: [972100000, 5043000000], losses: [[0.263, 0.19, 0.107], [0.517, 0.386, 0], [1, 0, 1]]}', tolerance: 0.1, checked: bdcad3, key: 71f43336b60d, code: 82faf013b8b4}
  - {base_set: band, learner: floored (gamma×0.25), horizon: 2^44, instance: '{kind: phases, ends: [1694000000, 2692000000], losses: [[0.864, 1, 0.357], [0.729, 1, 0.374], [0, 1, 0.054]]}', tolerance: 0.1, checked: 7158f0, key: 71f43336b60d, code: 82faf013b8b4}
  - {base_set: band, learner: floored (gamma×0.25), horizon: 2^48, instance: '{kind: phases, ends: [8952000000], losses: [[0.206, 0.538, 0.124], [1, 0, 0.523]]}', tolerance: 0.1, checked: a1633c, key: 71f43336b60d, code: 82faf013b8b4}
  - {base_set: band, learner: floored (gamma×4), horizon: 2^32, instance: '{kind: phases, ends: [1777000, 1910000], losses: [[0.826, 0.229, 0.025], [1, 1, 1], [1, 0, 0.291]]}', tolerance: 0.1, checked: 319e69, key: b857cd035d1d, code: 82faf013b8b4}
  - {base_set: band, learner: floored (gamma×4), horizon: 2^36, instance: bait=33554432 gap=0.5 rival=0.5, tolerance: 0.1, checked: 0b8724, key: b857cd035d1d, code: 82faf013b8b4}
  - {base_set: band, learner: floored (gamma×4), horizon: 2^40, instance: '{kind: phases, ends: [7254000000], losses: [[1, 1, 0.224], [1, 0, 1]]}', tolerance: 0.1, checked: 44c2ee, key: b857cd035d1d, code: 82faf013b8b4}
  - {base_set: band, learner: floored (gamma×4), horizon: 2^44, instance: '{kind: phases, ends: [58980000000], losses: [[0.041, 1, 0.018], [0, 1, 0.946]]}', tolerance: 0.1, checked: ae6fd2, key: b857cd035d1d, code: 82faf013b8b4}
  - {base_set: band, learner: floored (gamma×4), horizon: 2^48, instance: '{kind: phases, ends: [607700000], losses: [[0.395, 0.93, 0.12], [0, 1, 0.223]]}', tolerance: 0.1, checked: ddb606, key: b857cd035d1d, code: 82faf013b8b4}
