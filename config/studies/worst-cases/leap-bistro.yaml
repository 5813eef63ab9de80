# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: the talk's 2 bases, learner: corral, horizon: 2^16, instance: switch=32768 gap=0.5, tolerance: 0.1, checked: d9454c, key: 8e1f8c80f1f4, code: b2064fac1680}
  - {base_set: the talk's 2 bases, learner: 'alone:bistro_plus', horizon: 2^16, instance: switch=0 gap=0.5, tolerance: 0.1, checked: d401a0, key: ac36c2553b8c, code: 25a9891d326e}
  - {base_set: those and EXP3, learner: corral, horizon: 2^16, instance: switch=32768 gap=0.5, tolerance: 0.1, checked: ad319c, key: bda20e5d3807, code: e896b10756a6}
