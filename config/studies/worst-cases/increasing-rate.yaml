# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^35, instance: '{kind: phases, ends: [742700000, 2366000000], losses: [[0.136, 1, 0], [0.208, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: 89a184, key: cb26b225cb3b, code: b82ca6aac25b}
  - {base_set: band, learner: corral, horizon: 2^43, instance: '{kind: phases, ends: [222400000000, 369900000000], losses: [[1, 0.153, 0.095], [1, 0.015, 0.065], [1, 0, 0.67]]}', tolerance: 0.1, checked: 80663a, key: cb26b225cb3b, code: b82ca6aac25b}
  - {base_set: band, learner: corral, horizon: 2^51, instance: '{kind: phases, ends: [22380000000000], losses: [[0.084, 1, 0.072], [0, 1, 0.296]]}', tolerance: 0.1, checked: 3254fe, key: cb26b225cb3b, code: b82ca6aac25b}
  - {base_set: band, learner: constant, horizon: 2^35, instance: '{kind: phases, ends: [10850000000, 12950000000], losses: [[0.722, 0.918, 0], [0.567, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: 7f62b2, key: 1ee10091d56a, code: b82ca6aac25b}
  - {base_set: band, learner: constant, horizon: 2^43, instance: '{kind: phases, ends: [3218000000000], losses: [[0.711, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: 9b91a3, key: 1ee10091d56a, code: b82ca6aac25b}
  - {base_set: band, learner: constant, horizon: 2^51, instance: '{kind: phases, ends: [753400000000000], losses: [[0.84, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: cb0a03, key: 1ee10091d56a, code: b82ca6aac25b}
  - {base_set: no bait, learner: corral, horizon: 2^35, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: a7440f, key: 71c7f4dd63c9, code: b82ca6aac25b}
  - {base_set: no bait, learner: corral, horizon: 2^43, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: e319ef, key: 71c7f4dd63c9, code: b82ca6aac25b}
  - {base_set: no bait, learner: corral, horizon: 2^51, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 91a55b, key: 71c7f4dd63c9, code: b82ca6aac25b}
  - {base_set: no bait, learner: constant, horizon: 2^35, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: f9eba4, key: 94ad3685e963, code: b82ca6aac25b}
  - {base_set: no bait, learner: constant, horizon: 2^43, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: '673022', key: 94ad3685e963, code: b82ca6aac25b}
  - {base_set: no bait, learner: constant, horizon: 2^51, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: '517589', key: 94ad3685e963, code: b82ca6aac25b}
