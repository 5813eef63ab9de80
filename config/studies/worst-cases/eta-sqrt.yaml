# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^46, instance: '{kind: phases, ends: [825100000000], losses: [[0.055, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: 88044d, key: 36fbeddf60b3, code: b82ca6aac25b}
  - {base_set: band, learner: constant, horizon: 2^46, instance: '{kind: phases, ends: [31970000000000], losses: [[1, 0.844, 0], [1, 0.011, 1]]}', tolerance: 0.1, checked: c00168, key: 927a7b68c902, code: b82ca6aac25b}
  - {base_set: band, learner: corral (eta=2.910383046e-11), horizon: 2^46, instance: bait=178236271212 gap=0.5 rival=1, point: {bait: 178236271212.3293, gap: 0.5, rival: 1.0}, tolerance: 0.1, checked: 1e8556, key: 0e171816b903, code: b82ca6aac25b}
  - {base_set: band, learner: corral (eta=4.656612873e-10), horizon: 2^46, instance: '{kind: phases, ends: [5527000000, 30820000000], losses: [[1, 1, 0], [0, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: ed1197, key: b52cf7e31755, code: b82ca6aac25b}
  - {base_set: band, learner: corral (eta=7.450580597e-09), horizon: 2^46, instance: '{kind: phases, ends: [75140000000, 130700000000], losses: [[0.732, 0.072, 0.233], [0.714, 0.269, 0], [1, 0, 1]]}', tolerance: 0.1, checked: e7576f, key: 2db96de205a5, code: b82ca6aac25b}
  - {base_set: band, learner: corral (eta=1.192092896e-07), horizon: 2^46, instance: '{kind: phases, ends: [67190000000, 213500000000], losses: [[0.142, 1, 0], [0.119, 0.999, 0], [0, 1, 1]]}', tolerance: 0.1, checked: 1f94c6, key: e4102c48f673, code: b82ca6aac25b}
  - {base_set: band, learner: corral (eta=1.907348633e-06), horizon: 2^46, instance: '{kind: phases, ends: [3037000000000], losses: [[0.113, 1, 0], [0, 1, 0.481]]}', tolerance: 0.1, checked: c40847, key: ea643e6e0d90, code: b82ca6aac25b}
  - {base_set: band, learner: corral (eta=3.051757812e-05), horizon: 2^46, instance: '{kind: phases, ends: [20620000000000], losses: [[1, 0.376, 0], [1, 0, 0.718]]}', tolerance: 0.1, checked: cf2d6d, key: f3a5ec65ffcf, code: b82ca6aac25b}
  - {base_set: band, learner: constant (eta=1.192092896e-07), horizon: 2^46, instance: '{kind: phases, ends: [20380000000000], losses: [[0.91, 1, 0], [0, 1, 0.873]]}', tolerance: 0.1, checked: e05a19, key: d340062f4984, code: b82ca6aac25b}
  - {base_set: band, learner: constant (eta=1.907348633e-06), horizon: 2^46, instance: '{kind: phases, ends: [26950000000000], losses: [[1, 0.693, 0], [1, 0, 0.663]]}', tolerance: 0.1, checked: e1c37d, key: daef0acdd8b6, code: b82ca6aac25b}
  - {base_set: band, learner: constant (eta=3.051757812e-05), horizon: 2^46, instance: '{kind: phases, ends: [35670000000000], losses: [[1, 0.522, 0], [1, 0, 1]]}', tolerance: 0.1, checked: 75801a, key: a41e11608d9a, code: b82ca6aac25b}
