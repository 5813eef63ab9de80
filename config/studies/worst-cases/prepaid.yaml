# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^16, instance: '{kind: phases, ends: [43840], losses: [[1, 0.278, 0], [1, 0, 1]]}', key: 119b7c377a60, code: b82ca6aac25b}
  - {base_set: band, learner: corral, horizon: 2^20, instance: '{kind: phases, ends: [587200, 587300], losses: [[0.343, 1, 0], [0.026, 0.079, 1], [0, 1, 1]]}', key: 119b7c377a60, code: b82ca6aac25b}
  - {base_set: band, learner: corral, horizon: 2^24, instance: '{kind: phases, ends: [8700000], losses: [[1, 0.371, 0], [1, 0, 0.928]]}', key: 119b7c377a60, code: b82ca6aac25b}
  - {base_set: band, learner: corral, horizon: 2^28, instance: '{kind: phases, ends: [26420000, 46590000], losses: [[1, 0.27, 0], [0.936, 0.56, 0.151], [1, 0, 1]]}', key: 119b7c377a60, code: b82ca6aac25b}
  - {base_set: band, learner: corral, horizon: 2^32, instance: '{kind: phases, ends: [536600000], losses: [[0.218, 1, 0], [0, 1, 1]]}', key: 119b7c377a60, code: b82ca6aac25b}
  - {base_set: band, learner: corral, horizon: 2^36, instance: '{kind: phases, ends: [955900000, 1775000000], losses: [[1, 0.251, 0.076], [0.996, 0.489, 0.004], [1, 0, 0.933]]}', key: 119b7c377a60, code: b82ca6aac25b}
  - {base_set: band, learner: corral, horizon: 2^40, instance: '{kind: phases, ends: [35370000000], losses: [[0.136, 1, 0], [0, 1, 1]]}', key: 119b7c377a60, code: b82ca6aac25b}
  - {base_set: band, learner: corral, horizon: 2^44, instance: '{kind: phases, ends: [346600000000], losses: [[0.072, 1, 0], [0, 1, 0.792]]}', key: 119b7c377a60, code: b82ca6aac25b}
  - {base_set: band, learner: corral, horizon: 2^48, instance: '{kind: phases, ends: [1562000000000], losses: [[1, 0.179, 0.128], [1, 0, 1]]}', key: 119b7c377a60, code: b82ca6aac25b}
  - {base_set: band, learner: uniform, horizon: 2^16, instance: '{kind: phases, ends: [], losses: [[1, 0, 1]]}', key: be4a410fbc74, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^20, instance: '{kind: phases, ends: [216], losses: [[0.134, 0.563, 0.23], [0, 1, 1]]}', key: be4a410fbc74, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^24, instance: bait=0 gap=0.5 rival=1, key: be4a410fbc74, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^28, instance: bait=0 gap=0.5 rival=1, key: be4a410fbc74, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^32, instance: '{kind: phases, ends: [16910000, 51650000], losses: [[1, 0, 1], [0, 1, 1], [1, 0, 1]]}', key: be4a410fbc74, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^36, instance: '{kind: phases, ends: [182800000, 446600000], losses: [[0.754, 0, 1], [0, 1, 0.99], [1, 0, 1]]}', key: be4a410fbc74, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^40, instance: '{kind: phases, ends: [5262000000, 13390000000], losses: [[0, 1, 0.395], [0, 1, 0.741], [1, 0, 1]]}', key: be4a410fbc74, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^44, instance: '{kind: phases, ends: [15840000000], losses: [[0.439, 0, 1], [0, 1, 1]]}', key: be4a410fbc74, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^48, instance: '{kind: phases, ends: [93620000000], losses: [[1, 0.503, 0], [0, 1, 1]]}', key: be4a410fbc74, code: 82faf013b8b4}
  - {base_set: band, learner: 'alone:exp3', horizon: 2^16, instance: bait=8192 gap=0.5 rival=0.5, point: {bait: 8192.0, gap: 0.5, rival: 0.5}, key: fde4d8f5fb27, code: d1f05874b394}
  - {base_set: band, learner: 'alone:exp3', horizon: 2^20, instance: '{kind: phases, ends: [5266, 15820], losses: [[0, 1, 1], [0.991, 0, 0.04], [0, 1, 0.426]]}', key: fde4d8f5fb27, code: d1f05874b394}
  - {base_set: band, learner: 'alone:exp3', horizon: 2^24, instance: '{kind: phases, ends: [27960, 84990], losses: [[1, 0, 0], [0, 0.99, 0.13], [1, 0, 0.262]]}', key: fde4d8f5fb27, code: d1f05874b394}
  - {base_set: band, learner: 'alone:exp3', horizon: 2^28, instance: '{kind: phases, ends: [142600, 420400], losses: [[0, 1, 0.045], [1, 0, 0.722], [0, 1, 0]]}', key: fde4d8f5fb27, code: d1f05874b394}
  - {base_set: band, learner: 'alone:exp3', horizon: 2^32, instance: bait=4194304 gap=0.5 rival=0.5, point: {bait: 4194304.0, gap: 0.5, rival: 0.5}, key: fde4d8f5fb27, code: d1f05874b394}
  - {base_set: band, learner: 'alone:exp3', horizon: 2^36, instance: '{kind: phases, ends: [4374000, 10580000], losses: [[1, 0.084, 0.054], [0, 1, 1], [1, 0, 0.84]]}', key: fde4d8f5fb27, code: d1f05874b394}
  - {base_set: band, learner: 'alone:exp3', horizon: 2^40, instance: '{kind: phases, ends: [10130000], losses: [[0.111, 1, 0], [1, 0, 0.176]]}', key: fde4d8f5fb27, code: d1f05874b394}
  - {base_set: band, learner: 'alone:exp3', horizon: 2^44, instance: '{kind: phases, ends: [15360000, 79900000], losses: [[0.981, 0.247, 0.98], [0.022, 1, 0], [1, 0, 0.619]]}', key: fde4d8f5fb27, code: d1f05874b394}
  - {base_set: band, learner: 'alone:exp3', horizon: 2^48, instance: '{kind: phases, ends: [317300000], losses: [[1, 0, 0.307], [0, 1, 0.968]]}', key: fde4d8f5fb27, code: d1f05874b394}
