# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: 2 bases, learner: corral, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: '447705', key: 194991bcdf7a, code: 4b2c21d6458f}
  - {base_set: 2 bases, learner: no-restarts, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: 23df10, key: 190e7a2e0a05, code: 4b2c21d6458f}
  - {base_set: 2 bases, learner: constant, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: e34f5a, key: 579490047c5f, code: 4b2c21d6458f}
  - {base_set: 2 bases, learner: uniform, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: 5858d6, key: 7c358d94e9f8, code: 8743c7b05420}
  - {base_set: 2 bases, learner: exp3, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: 35bc0f, key: ac70446792fb, code: 85fc09529b8e}
  - {base_set: 2 bases, learner: tsallis, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: 20fd29, key: 52010c225040, code: b814b774a7bc}
  - {base_set: 2 bases, learner: 'alone:mixed', horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: 9857f3, key: 2ea8294ad057, code: 2b23a796109b}
  - {base_set: 4 bases, learner: corral, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: 8c7245, key: 2b4c3d843323, code: a46242c3ef52}
  - {base_set: 4 bases, learner: no-restarts, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: e81e97, key: 2420a56579b5, code: a46242c3ef52}
  - {base_set: 4 bases, learner: constant, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: 845a06, key: 54de346755cb, code: a46242c3ef52}
  - {base_set: 4 bases, learner: uniform, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: b75532, key: 04661b5e0627, code: dd5e74a1e73d}
  - {base_set: 4 bases, learner: exp3, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: 67678b, key: 77542eb3c454, code: e31ba60c3f39}
  - {base_set: 4 bases, learner: tsallis, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: 20cc9e, key: be321dfad9ee, code: 7718717f4958}
  - {base_set: 4 bases, learner: 'alone:unmixed', horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: 3d1279, key: fea1a781287f, code: 2b23a796109b}
  - {base_set: 4 bases, learner: 'alone:epsilon_greedy', horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: 085aee, key: 330d4883ec6b, code: 1ab85954a87a}
