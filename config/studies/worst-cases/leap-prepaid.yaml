# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: EXP3, learner: prepaid, horizon: 2^17, instance: '{kind: phases, ends: [121, 340], losses: [[0.151, 0.758, 0.234], [0.335, 0.822, 1], [1, 1, 0]]}', tolerance: 0.1, checked: 0acfb6, key: e79fac5c80c5, code: 1f17e2fdcb3b}
  - {base_set: EXP3, learner: hedged, horizon: 2^17, instance: '{kind: phases, ends: [1730], losses: [[1, 0.188, 0.957], [0, 1, 1]]}', tolerance: 0.1, checked: 05e6e1, key: 8735f2014d38, code: ab3468f88fdf}
  - {base_set: ε-greedy, learner: prepaid, horizon: 2^17, instance: '{kind: phases, ends: [47], losses: [[0.2, 0.777, 0], [1, 1, 0]]}', tolerance: 0.1, checked: bb9755, key: 222f887284b4, code: 4e9e25a5d7c3}
  - {base_set: ε-greedy, learner: hedged, horizon: 2^17, instance: '{kind: phases, ends: [351], losses: [[0.822, 0.826, 0.888], [1, 0, 1]]}', tolerance: 0.1, checked: abd43a, key: de98599eb24b, code: b8b8e0e85816}
  - {base_set: 8 copies of EXP3, learner: prepaid, horizon: 2^17, instance: '{kind: phases, ends: [484], losses: [[1, 0.217, 1], [0, 1, 1]]}', tolerance: 0.1, checked: c1fb07, key: 14991d960cff, code: 40ed9c84f177}
  - {base_set: 8 copies of EXP3, learner: hedged, horizon: 2^17, instance: '{kind: phases, ends: [1570, 3129], losses: [[0, 0.925, 0.889], [0, 0.919, 0], [0, 1, 1]]}', tolerance: 0.1, checked: fc0e25, key: ab653a095e69, code: c42a942d036d}
