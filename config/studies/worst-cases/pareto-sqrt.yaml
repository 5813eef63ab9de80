# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: e=1/2, horizon: 2^32, instance: bait=33554432 gap=0.5 rival=0.5, tolerance: 0.1, checked: b3b4f7, key: 79fd72c4be91, code: b82ca6aac25b}
  - {base_set: band, learner: e=1/2, horizon: 2^40, instance: bait=1073741824 gap=0.5 rival=1, tolerance: 0.1, checked: 12925e, key: 79fd72c4be91, code: b82ca6aac25b}
  - {base_set: band, learner: e=1/2, horizon: 2^48, instance: bait=17179869184 gap=0.5 rival=0.5, tolerance: 0.1, checked: 564ec5, key: 79fd72c4be91, code: b82ca6aac25b}
  - {base_set: band, learner: e=5/9, horizon: 2^32, instance: bait=15721658 gap=0.5 rival=1, point: {bait: 15721657.608838735, gap: 0.5, rival: 1.0}, tolerance: 0.1, checked: e4a4e1, key: 92eb0b5dbda8, code: b82ca6aac25b}
  - {base_set: band, learner: e=5/9, horizon: 2^40, instance: bait=268435456 gap=0.5 rival=0.5, tolerance: 0.1, checked: 4e208b, key: 92eb0b5dbda8, code: b82ca6aac25b}
  - {base_set: band, learner: e=5/9, horizon: 2^48, instance: bait=5569883475 gap=0.5 rival=0.5, point: {bait: 5569883475.385291, gap: 0.5, rival: 0.5}, tolerance: 0.1, checked: 438a1c, key: 92eb0b5dbda8, code: b82ca6aac25b}
  - {base_set: band, learner: e=11/18, horizon: 2^32, instance: bait=9975792 gap=0.5 rival=1, point: {bait: 9975792.318568746, gap: 0.5, rival: 1.0}, tolerance: 0.1, checked: bb0334, key: 760f516c75cb, code: b82ca6aac25b}
  - {base_set: band, learner: e=11/18, horizon: 2^40, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 0a0ed4, key: 760f516c75cb, code: b82ca6aac25b}
  - {base_set: band, learner: e=11/18, horizon: 2^48, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: c83d73, key: 760f516c75cb, code: b82ca6aac25b}
  - {base_set: band, learner: e=2/3, horizon: 2^32, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: b7f569, key: 52621d69e2a3, code: b82ca6aac25b}
  - {base_set: band, learner: e=2/3, horizon: 2^40, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 251be4, key: 52621d69e2a3, code: b82ca6aac25b}
  - {base_set: band, learner: e=2/3, horizon: 2^48, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 201ee0, key: 52621d69e2a3, code: b82ca6aac25b}
