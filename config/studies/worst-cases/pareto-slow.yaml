# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: e=1/2, horizon: 2^32, instance: bait=268435456 gap=0.5 rival=0.5, key: f25d05818658, code: dc98c8f7bff4}
  - {base_set: band, learner: e=1/2, horizon: 2^40, instance: bait=41755581341 gap=0.5 rival=0.5, point: {bait: 41755581341.33163, gap: 0.5, rival: 0.5}, key: f25d05818658, code: dc98c8f7bff4}
  - {base_set: band, learner: e=1/2, horizon: 2^48, instance: bait=2199023255552 gap=0.5 rival=0.5, key: f25d05818658, code: dc98c8f7bff4}
  - {base_set: band, learner: e=5/9, horizon: 2^32, instance: bait=268435456 gap=0.5 rival=0.5, key: c43092c0224b, code: dc98c8f7bff4}
  - {base_set: band, learner: e=5/9, horizon: 2^40, instance: bait=11887695367 gap=0.5 rival=0.5, point: {bait: 11887695367.291758, gap: 0.5, rival: 0.5}, key: c43092c0224b, code: dc98c8f7bff4}
  - {base_set: band, learner: e=5/9, horizon: 2^48, instance: bait=1099511627776 gap=0.5 rival=0.5, key: c43092c0224b, code: dc98c8f7bff4}
  - {base_set: band, learner: e=11/18, horizon: 2^32, instance: bait=134217728 gap=0.5 rival=0.5, key: 7ba21b5f9bc1, code: dc98c8f7bff4}
  - {base_set: band, learner: e=11/18, horizon: 2^40, instance: bait=8589934592 gap=0.5 rival=0.5, key: 7ba21b5f9bc1, code: dc98c8f7bff4}
  - {base_set: band, learner: e=11/18, horizon: 2^48, instance: bait=549755813888 gap=0.5 rival=0.5, key: 7ba21b5f9bc1, code: dc98c8f7bff4}
  - {base_set: band, learner: e=2/3, horizon: 2^32, instance: bait=54039088 gap=0.5 rival=1, point: {bait: 54039088.33004868, gap: 0.5, rival: 1.0}, key: 463f3ec90230, code: dc98c8f7bff4}
  - {base_set: band, learner: e=2/3, horizon: 2^40, instance: bait=1805811301 gap=0.5 rival=1, point: {bait: 1805811301.4191697, gap: 0.5, rival: 1.0}, key: 463f3ec90230, code: dc98c8f7bff4}
  - {base_set: band, learner: e=2/3, horizon: 2^48, instance: bait=194368031998 gap=0.5 rival=1, point: {bait: 194368031998.4672, gap: 0.5, rival: 1.0}, key: 463f3ec90230, code: dc98c8f7bff4}
