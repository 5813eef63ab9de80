# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: EXP3, learner: prepaid, horizon: 2^17, instance: '{kind: phases, ends: [16384], losses: [[0.5, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: 40ec6a, key: 424f6ae37703, code: 977f30a11123}
  - {base_set: EXP3, learner: hedged, horizon: 2^17, instance: '{kind: phases, ends: [16384], losses: [[0.5, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: a4ff90, key: 33d8ec3ab210, code: 05c65154071b}
  - {base_set: ε-greedy, learner: prepaid, horizon: 2^17, instance: '{kind: phases, ends: [16384], losses: [[0.5, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: f51bf9, key: 77df4ad549db, code: 00604814c11b}
  - {base_set: ε-greedy, learner: hedged, horizon: 2^17, instance: '{kind: phases, ends: [16384], losses: [[0.5, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: '703627', key: e84b5e55221c, code: c5d8c5b8b2fa}
  - {base_set: 8 copies of EXP3, learner: prepaid, horizon: 2^17, instance: '{kind: phases, ends: [16384], losses: [[0.5, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: 7b4383, key: fe03fc76dc92, code: e3b32d9828ee}
  - {base_set: 8 copies of EXP3, learner: hedged, horizon: 2^17, instance: '{kind: phases, ends: [16384], losses: [[0.5, 1, 0], [0, 1, 1]]}', tolerance: 0.1, checked: b7236d, key: 27900c8045f4, code: 5b93d810bf37}
