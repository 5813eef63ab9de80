# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^12, instance: taper=0.0130087, key: 1ab9d0a9af1f, code: 6b9391e508de}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^16, instance: taper=0.00325217, key: 1ab9d0a9af1f, code: 6b9391e508de}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^20, instance: trap=0.000813042, tolerance: 0.1, checked: cd311e, key: 1ab9d0a9af1f, code: 6b9391e508de}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^24, instance: trap=0.00020326, tolerance: 0.1, checked: 9979dc, key: 1ab9d0a9af1f, code: 6b9391e508de}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^28, instance: trap=5.08151e-05, tolerance: 0.1, checked: 6615dc, key: 1ab9d0a9af1f, code: 6b9391e508de}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^32, instance: trap=1.27038e-05, tolerance: 0.1, checked: a588f0, key: 1ab9d0a9af1f, code: 6b9391e508de}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^36, instance: trap=3.17595e-06, tolerance: 0.1, checked: b534e2, key: 1ab9d0a9af1f, code: 6b9391e508de}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^40, instance: trap=7.93986e-07, tolerance: 0.1, checked: 5ba24a, key: 1ab9d0a9af1f, code: 6b9391e508de}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^44, instance: trap=1.98497e-07, tolerance: 0.1, checked: 6938fc, key: 1ab9d0a9af1f, code: 6b9391e508de}
  - {base_set: band, learner: exp3-no-restarts, horizon: 2^48, instance: trap=4.96241e-08, tolerance: 0.1, checked: 46b9f5, key: 1ab9d0a9af1f, code: 6b9391e508de}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^12, instance: bait=0 gap=0.5 rival=1, key: ca24037e47f5, code: aa273a0cc8e3}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^16, instance: bait=0 gap=0.5 rival=1, key: ca24037e47f5, code: aa273a0cc8e3}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^20, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: '332738', key: ca24037e47f5, code: aa273a0cc8e3}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^24, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 3557d4, key: ca24037e47f5, code: aa273a0cc8e3}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^28, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: f124f4, key: ca24037e47f5, code: aa273a0cc8e3}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^32, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 32524d, key: ca24037e47f5, code: aa273a0cc8e3}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^36, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: ea3df5, key: ca24037e47f5, code: aa273a0cc8e3}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^40, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 186b6a, key: ca24037e47f5, code: aa273a0cc8e3}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^44, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: dda6d6, key: ca24037e47f5, code: aa273a0cc8e3}
  - {base_set: band, learner: uniform-no-restarts, horizon: 2^48, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 2c2ac8, key: ca24037e47f5, code: aa273a0cc8e3}
