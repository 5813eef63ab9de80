# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: restarted, learner: corral, horizon: 2^30, instance: '{kind: phases, ends: [206500000], losses: [[1, 0.306, 0], [1, 0, 0.777]]}', tolerance: 0.1, checked: d0537a, key: 6f1f493d61d2, code: b82ca6aac25b}
  - {base_set: restarted, learner: corral, horizon: 2^40, instance: '{kind: phases, ends: [8433000000, 15750000000], losses: [[0.108, 1, 0], [0.506, 0.906, 0.017], [0, 1, 0.636]]}', tolerance: 0.1, checked: c0e799, key: 6f1f493d61d2, code: b82ca6aac25b}
  - {base_set: restarted, learner: corral, horizon: 2^50, instance: '{kind: phases, ends: [2891000000000], losses: [[0.055, 1, 0], [0, 1, 0.795]]}', tolerance: 0.1, checked: a5e356, key: 6f1f493d61d2, code: b82ca6aac25b}
  - {base_set: restarted, learner: corral, horizon: 2^60, instance: '{kind: phases, ends: [17890000000000, 44650000000000], losses: [[0.213, 1, 0.188], [0.181, 0.977, 0.005], [0, 1, 0.88]]}', tolerance: 0.1, checked: ff95be, key: 6f1f493d61d2, code: b82ca6aac25b}
  - {base_set: only retuned, learner: corral, horizon: 2^30, instance: '{kind: phases, ends: [9532000], losses: [[1, 1, 0], [0, 1, 0.986]]}', tolerance: 0.1, checked: dae38c, key: 767e6d32cb24, code: b82ca6aac25b}
  - {base_set: only retuned, learner: corral, horizon: 2^40, instance: '{kind: phases, ends: [938700000], losses: [[1, 1, 0], [1, 0, 0.619]]}', tolerance: 0.1, checked: bb90ea, key: 767e6d32cb24, code: b82ca6aac25b}
  - {base_set: only retuned, learner: corral, horizon: 2^50, instance: '{kind: phases, ends: [67510000000], losses: [[1, 1, 0.551], [1, 0, 0.528]]}', tolerance: 0.1, checked: c019d7, key: 767e6d32cb24, code: b82ca6aac25b}
  - {base_set: only retuned, learner: corral, horizon: 2^60, instance: '{kind: phases, ends: [14440000000000, 37740000000000], losses: [[1, 1, 0.842], [1, 1, 1], [0, 1, 1]]}', tolerance: 0.1, checked: ad6ea1, key: 767e6d32cb24, code: b82ca6aac25b}
  - {base_set: alone, learner: 'alone:exp3', horizon: 2^30, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: c60965, key: 74088d3b5128, code: d1f05874b394}
  - {base_set: alone, learner: 'alone:exp3', horizon: 2^40, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 9cb03a, key: 74088d3b5128, code: d1f05874b394}
  - {base_set: alone, learner: 'alone:exp3', horizon: 2^50, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 3c6d93, key: 74088d3b5128, code: d1f05874b394}
  - {base_set: alone, learner: 'alone:exp3', horizon: 2^60, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: a85f74, key: 74088d3b5128, code: d1f05874b394}
