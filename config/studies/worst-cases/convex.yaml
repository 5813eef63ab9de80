# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^17, instance: bait=0, key: 82c86961b036, code: d7d424912388}
  - {base_set: band, learner: corral, horizon: 2^21, instance: bait=0.1621049443, key: 82c86961b036, code: d7d424912388}
  - {base_set: band, learner: corral, horizon: 2^25, instance: bait=0.1146255054, key: 82c86961b036, code: d7d424912388}
  - {base_set: band, learner: uniform, horizon: 2^17, instance: bait=0.05255602595, key: adbede5cef13, code: f7bc48e2b10d}
  - {base_set: band, learner: uniform, horizon: 2^21, instance: bait=0.02627801298, key: adbede5cef13, code: f7bc48e2b10d}
  - {base_set: band, learner: uniform, horizon: 2^25, instance: bait=0.01313900649, key: adbede5cef13, code: f7bc48e2b10d}
  - {base_set: band, learner: 'alone:scrible', horizon: 2^17, instance: bait=0, key: fff34bb2e45e, code: c90ffa0151d2}
  - {base_set: band, learner: 'alone:scrible', horizon: 2^21, instance: bait=0, key: fff34bb2e45e, code: c90ffa0151d2}
  - {base_set: band, learner: 'alone:scrible', horizon: 2^25, instance: bait=0, key: fff34bb2e45e, code: c90ffa0151d2}
  - {base_set: band, learner: 'alone:bgd', horizon: 2^17, instance: bait=0.05255602595, key: 38d360c7c1c8, code: efa5b7e2fd1e}
  - {base_set: band, learner: 'alone:bgd', horizon: 2^21, instance: bait=0.02627801298, key: 38d360c7c1c8, code: efa5b7e2fd1e}
  - {base_set: band, learner: 'alone:bgd', horizon: 2^25, instance: bait=0, key: 38d360c7c1c8, code: efa5b7e2fd1e}
