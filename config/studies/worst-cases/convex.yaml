# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^18, instance: bait=0.2102241038, key: 82c86961b036, code: d7d424912388}
  - {base_set: band, learner: corral, horizon: 2^20, instance: bait=0.1767766953, key: 82c86961b036, code: d7d424912388}
  - {base_set: band, learner: corral, horizon: 2^22, instance: bait=0.1486508894, key: 82c86961b036, code: d7d424912388}
  - {base_set: band, learner: corral, horizon: 2^24, instance: bait=0.125, key: 82c86961b036, code: d7d424912388}
  - {base_set: band, learner: corral, horizon: 2^26, instance: bait=0.1051120519, key: 82c86961b036, code: d7d424912388}
  - {base_set: band, learner: uniform, horizon: 2^18, instance: bait=0.04419417382, key: adbede5cef13, code: 80ca06491502}
  - {base_set: band, learner: uniform, horizon: 2^20, instance: bait=0.03125, key: adbede5cef13, code: 80ca06491502}
  - {base_set: band, learner: uniform, horizon: 2^22, instance: bait=0.02209708691, key: adbede5cef13, code: 80ca06491502}
  - {base_set: band, learner: uniform, horizon: 2^24, instance: bait=0.015625, key: adbede5cef13, code: 80ca06491502}
  - {base_set: band, learner: 'alone:scrible', horizon: 2^18, instance: bait=0, key: fff34bb2e45e, code: c90ffa0151d2}
  - {base_set: band, learner: 'alone:scrible', horizon: 2^20, instance: bait=0, key: fff34bb2e45e, code: c90ffa0151d2}
  - {base_set: band, learner: 'alone:scrible', horizon: 2^22, instance: bait=0, key: fff34bb2e45e, code: c90ffa0151d2}
  - {base_set: band, learner: 'alone:scrible', horizon: 2^24, instance: bait=0, key: fff34bb2e45e, code: c90ffa0151d2}
  - {base_set: band, learner: 'alone:bgd', horizon: 2^18, instance: bait=0.04419417382, key: 38d360c7c1c8, code: efa5b7e2fd1e}
  - {base_set: band, learner: 'alone:bgd', horizon: 2^20, instance: bait=0.03125, key: 38d360c7c1c8, code: efa5b7e2fd1e}
  - {base_set: band, learner: 'alone:bgd', horizon: 2^22, instance: bait=0.02209708691, key: 38d360c7c1c8, code: efa5b7e2fd1e}
  - {base_set: band, learner: 'alone:bgd', horizon: 2^24, instance: bait=0, key: 38d360c7c1c8, code: efa5b7e2fd1e}
