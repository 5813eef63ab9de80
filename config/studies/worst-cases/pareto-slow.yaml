# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: e=1/2, horizon: 2^32, instance: bait=268435456 gap=0.5 rival=0.5, tolerance: 0.1, checked: 7e171b, key: f25d05818658, code: dc98c8f7bff4}
  - {base_set: band, learner: e=1/2, horizon: 2^40, instance: bait=41755581341 gap=0.5 rival=0.5, point: {bait: 41755581341.33163, gap: 0.5, rival: 0.5}, tolerance: 0.1, checked: 9c7d5e, key: f25d05818658, code: dc98c8f7bff4}
  - {base_set: band, learner: e=1/2, horizon: 2^48, instance: bait=2199023255552 gap=0.5 rival=0.5, tolerance: 0.1, checked: 9cdfd8, key: f25d05818658, code: dc98c8f7bff4}
  - {base_set: band, learner: e=5/9, horizon: 2^32, instance: bait=268435456 gap=0.5 rival=0.5, tolerance: 0.1, checked: '341107', key: c43092c0224b, code: dc98c8f7bff4}
  - {base_set: band, learner: e=5/9, horizon: 2^40, instance: bait=11887695367 gap=0.5 rival=0.5, point: {bait: 11887695367.291758, gap: 0.5, rival: 0.5}, tolerance: 0.1, checked: d32024, key: c43092c0224b, code: dc98c8f7bff4}
  - {base_set: band, learner: e=5/9, horizon: 2^48, instance: bait=1099511627776 gap=0.5 rival=0.5, tolerance: 0.1, checked: b34182, key: c43092c0224b, code: dc98c8f7bff4}
  - {base_set: band, learner: e=11/18, horizon: 2^32, instance: bait=134217728 gap=0.5 rival=0.5, tolerance: 0.1, checked: 0b7618, key: 7ba21b5f9bc1, code: dc98c8f7bff4}
  - {base_set: band, learner: e=11/18, horizon: 2^40, instance: bait=8589934592 gap=0.5 rival=0.5, tolerance: 0.1, checked: 28b333, key: 7ba21b5f9bc1, code: dc98c8f7bff4}
  - {base_set: band, learner: e=11/18, horizon: 2^48, instance: bait=549755813888 gap=0.5 rival=0.5, tolerance: 0.1, checked: 0264e6, key: 7ba21b5f9bc1, code: dc98c8f7bff4}
  - {base_set: band, learner: e=2/3, horizon: 2^32, instance: bait=54039088 gap=0.5 rival=1, point: {bait: 54039088.33004868, gap: 0.5, rival: 1.0}, tolerance: 0.1, checked: 5fa5cf, key: 463f3ec90230, code: dc98c8f7bff4}
  - {base_set: band, learner: e=2/3, horizon: 2^40, instance: bait=1805811301 gap=0.5 rival=1, point: {bait: 1805811301.4191697, gap: 0.5, rival: 1.0}, tolerance: 0.1, checked: b8e3f5, key: 463f3ec90230, code: dc98c8f7bff4}
  - {base_set: band, learner: e=2/3, horizon: 2^48, instance: bait=194368031998 gap=0.5 rival=1, point: {bait: 194368031998.4672, gap: 0.5, rival: 1.0}, tolerance: 0.1, checked: be46d9, key: 463f3ec90230, code: dc98c8f7bff4}
