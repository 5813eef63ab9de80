# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^24, instance: '{kind: phases, ends: [467000, 2128000], losses: [[0.999, 0.479, 0], [1, 0.74, 0.202], [1, 0.044, 1]]}', tuning: {eta: 6.10352e-05}, key: 706aa7a32562, code: 4b2c21d6458f}
  - {base_set: band, learner: corral, horizon: 2^32, instance: '{kind: phases, ends: [24800000, 88750000], losses: [[0.251, 1, 0], [0.391, 1, 0], [0, 1, 1]]}', tuning: {eta: 3.8147e-06}, key: 706aa7a32562, code: 4b2c21d6458f}
  - {base_set: band, learner: corral, horizon: 2^40, instance: '{kind: phases, ends: [3794000000, 9840000000], losses: [[0.951, 0.18, 0.303], [0.876, 0.307, 0.118], [1, 0, 1]]}', tuning: {eta: 2.38419e-07}, key: 706aa7a32562, code: 4b2c21d6458f}
  - {base_set: band, learner: corral, horizon: 2^48, instance: '{kind: phases, ends: [209100000000, 531300000000], losses: [[0, 1, 0.102], [0.134, 0.757, 0], [0, 1, 1]]}', tuning: {eta: 1.49012e-08}, key: 706aa7a32562, code: 4b2c21d6458f}
  - {base_set: band, learner: uniform, horizon: 2^24, instance: '{kind: phases, ends: [132800], losses: [[0.588, 1, 0.69], [0, 1, 1]]}', tuning: {eta: 0.000976562, gamma: 0.0078125}, key: 42155ff160ea, code: aa273a0cc8e3}
  - {base_set: band, learner: uniform, horizon: 2^32, instance: '{kind: phases, ends: [5098000, 18880000], losses: [[0, 0.895, 0.057], [0.569, 1, 0.465], [0.007, 1, 1]]}', tuning: {eta: 6.10352e-05, gamma: 0.000976562}, key: 42155ff160ea, code: aa273a0cc8e3}
  - {base_set: band, learner: uniform, horizon: 2^40, instance: '{kind: phases, ends: [7158000, 228000000], losses: [[1, 0.179, 0.387], [1, 0.03, 0.444], [1, 0, 1]]}', tuning: {eta: 3.8147e-06, gamma: 0.000244141}, key: 42155ff160ea, code: aa273a0cc8e3}
  - {base_set: band, learner: uniform, horizon: 2^48, instance: '{kind: phases, ends: [153100000000], losses: [[0.783, 1, 0], [1, 0, 1]]}', tuning: {eta: 2.38419e-07, gamma: 3.05176e-05}, key: 42155ff160ea, code: aa273a0cc8e3}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^24, instance: '{kind: phases, ends: [3573], losses: [[0.039, 0, 1], [1, 0, 1]]}', tuning: {eta: 0.00390625, gamma: 0.0078125}, key: 55d96013d5fb, code: aa273a0cc8e3}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^32, instance: '{kind: phases, ends: [14080000, 42650000], losses: [[1, 0, 1], [0, 0.99, 1], [1, 0, 1]]}', tuning: {eta: 1.52588e-05, gamma: 0.000976562}, key: 55d96013d5fb, code: aa273a0cc8e3}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^40, instance: '{kind: phases, ends: [3118000000, 5214000000], losses: [[0.381, 0.239, 0.711], [0, 0.828, 1], [1, 0, 1]]}', tuning: {eta: 3.8147e-06, gamma: 0.000244141}, key: 55d96013d5fb, code: aa273a0cc8e3}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^48, instance: '{kind: phases, ends: [711500000000, 821400000000], losses: [[0, 0.809, 1], [1, 0.387, 1], [1, 0, 1]]}', tuning: {eta: 5.96046e-08, gamma: 3.05176e-05}, key: 55d96013d5fb, code: aa273a0cc8e3}
