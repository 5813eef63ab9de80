# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: agreeing, horizon: 2^35, instance: '{kind: phases, ends: [2757000000], losses: [[1, 0.172, 0], [1, 0, 0.935]]}', tolerance: 0.1, checked: eece74, key: 5eceba1d4aa5, code: 408454a5e810}
  - {base_set: band, learner: agreeing, horizon: 2^47, instance: '{kind: phases, ends: [166100000000, 242700000000], losses: [[1, 0.342, 0.251], [1, 0.734, 0], [1, 0, 0.166]]}', tolerance: 0.1, checked: c62a70, key: 5eceba1d4aa5, code: 408454a5e810}
  - {base_set: band, learner: agreeing, horizon: 2^59, instance: '{kind: phases, ends: [438000000000000, 464900000000000], losses: [[0.014, 1, 0], [0.074, 1, 0.012], [0, 0.97, 0.832]]}', tolerance: 0.1, checked: e5595f, key: 5eceba1d4aa5, code: 408454a5e810}
  - {base_set: band, learner: weighted, horizon: 2^35, instance: '{kind: phases, ends: [3083000000], losses: [[0.153, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: da0fa4, key: 6716a443a076, code: b82ca6aac25b}
  - {base_set: band, learner: weighted, horizon: 2^47, instance: '{kind: phases, ends: [784200000000, 986200000000], losses: [[0.94, 0.077, 0], [0.846, 0, 0.039], [1, 0, 1]]}', tolerance: 0.1, checked: ab510d, key: 6716a443a076, code: b82ca6aac25b}
  - {base_set: band, learner: weighted, horizon: 2^59, instance: '{kind: phases, ends: [91530000000000, 117700000000000], losses: [[0.015, 0.973, 0], [0.175, 0.956, 0], [0, 1, 0.39]]}', tolerance: 0.1, checked: b1e8a7, key: 6716a443a076, code: b82ca6aac25b}
  - {base_set: band, learner: uniform, horizon: 2^35, instance: '{kind: phases, ends: [23820000, 96290000], losses: [[0, 0.189, 1], [1, 0.101, 1], [0, 1, 1]]}', tolerance: 0.1, checked: a46a09, key: 55b14eb1609b, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^47, instance: '{kind: phases, ends: [59120000000], losses: [[0.407, 0, 0.671], [0, 1, 1]]}', tolerance: 0.1, checked: aeacec, key: 55b14eb1609b, code: 82faf013b8b4}
  - {base_set: band, learner: uniform, horizon: 2^59, instance: '{kind: phases, ends: [7785000000000, 14620000000000], losses: [[0.292, 0.707, 0.074], [1, 0.288, 0], [0, 1, 1]]}', tolerance: 0.1, checked: d0bdd9, key: 55b14eb1609b, code: 82faf013b8b4}
  - {base_set: on the rival's arm too, learner: agreeing, horizon: 2^35, instance: '{kind: phases, ends: [34850000, 252000000], losses: [[1, 0.036, 0.106], [1, 0.036, 0], [1, 0, 1]]}', tolerance: 0.1, checked: 1d0043, key: 2fae4df0d706, code: 408454a5e810}
  - {base_set: on the rival's arm too, learner: agreeing, horizon: 2^47, instance: '{kind: phases, ends: [313027836374], losses: [[0.15, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: be368a, key: 2fae4df0d706, code: 408454a5e810}
  - {base_set: on the rival's arm too, learner: agreeing, horizon: 2^59, instance: bait=36028797018963968 gap=0.5 rival=1, tolerance: 0.1, checked: bb9886, key: 2fae4df0d706, code: 408454a5e810}
