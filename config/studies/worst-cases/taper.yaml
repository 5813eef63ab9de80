# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^12, instance: taper=0.0130087, key: 1ab9d0a9af1f, code: 7d1795411d26}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^16, instance: taper=0.00325217, key: 1ab9d0a9af1f, code: 7d1795411d26}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^20, instance: taper=0.000813042, key: 1ab9d0a9af1f, code: 7d1795411d26}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^24, instance: taper=0.00020326, key: 1ab9d0a9af1f, code: 7d1795411d26}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^32, instance: taper=1.27038e-05, key: 1ab9d0a9af1f, code: 7d1795411d26}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^40, instance: taper=7.93986e-07, key: 1ab9d0a9af1f, code: 7d1795411d26}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^48, instance: taper=4.96241e-08, key: 1ab9d0a9af1f, code: 7d1795411d26}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^12, instance: bait=0 gap=0.5 rival=1, key: ca24037e47f5, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^16, instance: bait=0 gap=0.5 rival=1, key: ca24037e47f5, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^20, instance: bait=0 gap=0.5 rival=1, key: ca24037e47f5, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^24, instance: bait=0 gap=0.5 rival=1, key: ca24037e47f5, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^32, instance: bait=0 gap=0.5 rival=1, key: ca24037e47f5, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^40, instance: bait=0 gap=0.5 rival=1, key: ca24037e47f5, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: ca24037e47f5, code: a5e5d9ae192a}
