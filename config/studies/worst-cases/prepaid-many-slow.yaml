# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: M = 8, learner: prepaid, horizon: 2^20, instance: '{kind: phases, ends: [19410], losses: [[0.53, 0.492, 0.539], [0, 1, 1]]}', tolerance: 0.1, checked: 6fe3a9, key: dcd8625e99f7, code: 957f0266a77d}
  - {base_set: M = 8, learner: prepaid, horizon: 2^44, instance: '{kind: phases, ends: [748700000, 1045000000, 2643000000, 2644000000, 11700000000], losses: [[0.002, 0.381, 0], [0, 0.535, 0], [0, 1, 0], [0.114, 1, 0.004], [0, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: ff5b62, key: dcd8625e99f7, code: 957f0266a77d}
  - {base_set: M = 8, learner: hedged, horizon: 2^20, instance: '{kind: phases, ends: [4510, 7793, 16530, 19640, 24540, 26720, 37830], losses: [[0, 1, 0.31], [0, 1, 0.257], [0, 1, 0], [0, 0.959, 0.118], [0.03, 1, 0.575], [0.253, 1, 0], [0, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: c43f6a, key: 2707d5dfd6a9, code: 32f96e96168e}
  - {base_set: M = 8, learner: hedged, horizon: 2^44, instance: '{kind: phases, ends: [301400000000, 302200000000, 330400000000, 332100000000, 343200000000], losses: [[0, 1, 0], [0, 0.957, 0], [0, 0.574, 0], [0, 1, 1], [0, 1, 0.508], [0, 1, 1]]}', tolerance: 0.1, checked: 22c3f4, key: 2707d5dfd6a9, code: 32f96e96168e}
  - {base_set: M = 8, learner: corral, horizon: 2^20, instance: ties=0.07 top=2^9 eta=0.00138107, tolerance: 0.1, checked: 4d027f, key: fda21b1a5d61, code: c6e8e0d74728}
  - {base_set: M = 8, learner: corral, horizon: 2^44, instance: ties=0.07 top=2^18 eta=3.37175e-07, tolerance: 0.1, checked: 2a8fe1, key: fda21b1a5d61, code: c6e8e0d74728}
  - {base_set: M = 32, learner: prepaid, horizon: 2^20, instance: '{kind: phases, ends: [1217], losses: [[0.279, 0.72, 0.385], [0, 1, 1]]}', tolerance: 0.1, checked: 0ea58e, key: a3f6d79305a4, code: 957f0266a77d}
  - {base_set: M = 32, learner: prepaid, horizon: 2^44, instance: '{kind: phases, ends: [20300000000, 20310000000, 20320000000, 23900000000, 23930000000], losses: [[0, 0.781, 0], [0, 1, 0.808], [0.039, 1, 0.035], [0, 1, 0.977], [0.41, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: 20f92f, key: a3f6d79305a4, code: 957f0266a77d}
  - {base_set: M = 32, learner: hedged, horizon: 2^20, instance: '{kind: phases, ends: [35], losses: [[0.53, 0.9, 0.317], [0, 1, 1]]}', tolerance: 0.1, checked: 28aeee, key: c28c5ccf7be1, code: 32f96e96168e}
  - {base_set: M = 32, learner: hedged, horizon: 2^44, instance: '{kind: phases, ends: [13194139533312], losses: [[0, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: '173974', key: c28c5ccf7be1, code: 32f96e96168e}
  - {base_set: M = 32, learner: corral, horizon: 2^20, instance: ties=0.14 top=2^9 eta=0.00138107, tolerance: 0.1, checked: 41bbbc, key: 97fe24368ede, code: c6e8e0d74728}
  - {base_set: M = 32, learner: corral, horizon: 2^44, instance: ties=0.07 top=2^18 eta=3.37175e-07, tolerance: 0.1, checked: e41bc4, key: 97fe24368ede, code: c6e8e0d74728}
