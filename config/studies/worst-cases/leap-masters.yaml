# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: 2 bases, learner: corral, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: 613d1f, key: 194991bcdf7a, code: b82ca6aac25b}
  - {base_set: 2 bases, learner: no-restarts, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: d58c23, key: 190e7a2e0a05, code: b82ca6aac25b}
  - {base_set: 2 bases, learner: constant, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: 55df75, key: 579490047c5f, code: b82ca6aac25b}
  - {base_set: 2 bases, learner: uniform, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: eb8c58, key: 7c358d94e9f8, code: 82faf013b8b4}
  - {base_set: 2 bases, learner: exp3, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: a4470e, key: ac70446792fb, code: 7000de987cf4}
  - {base_set: 2 bases, learner: tsallis, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: 7c3f5b, key: 52010c225040, code: 3d8e05fb7eec}
  - {base_set: 2 bases, learner: 'alone:mixed', horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: 2a437f, key: 2ea8294ad057, code: d1f05874b394}
  - {base_set: 4 bases, learner: corral, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: c02ab8, key: 2b4c3d843323, code: ba49769b8f1c}
  - {base_set: 4 bases, learner: no-restarts, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: 83078c, key: 2420a56579b5, code: ba49769b8f1c}
  - {base_set: 4 bases, learner: constant, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: b57e1a, key: 54de346755cb, code: ba49769b8f1c}
  - {base_set: 4 bases, learner: uniform, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: a1c436, key: 04661b5e0627, code: 2ac86ead1261}
  - {base_set: 4 bases, learner: exp3, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: 4e6158, key: 77542eb3c454, code: 346e408bec65}
  - {base_set: 4 bases, learner: tsallis, horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: 040538, key: be321dfad9ee, code: c0ea7705334c}
  - {base_set: 4 bases, learner: 'alone:unmixed', horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: ea79fe, key: fea1a781287f, code: d1f05874b394}
  - {base_set: 4 bases, learner: 'alone:epsilon_greedy', horizon: 2^18, instance: bait=16384 gap=0.25 rival=0.75, tolerance: 0.1, checked: 31c53a, key: 330d4883ec6b, code: f59faf58ff39}
