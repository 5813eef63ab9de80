# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^32, instance: bait=67108864 gap=0.5 rival=0.5, key: ebe218d09ecb, code: 4b2c21d6458f}
  - {base_set: band, learner: corral, horizon: 2^36, instance: bait=536870912 gap=0.5 rival=0.5, key: ebe218d09ecb, code: 4b2c21d6458f}
  - {base_set: band, learner: corral, horizon: 2^40, instance: bait=2147483648 gap=0.5 rival=0.5, key: ebe218d09ecb, code: 4b2c21d6458f}
  - {base_set: band, learner: corral, horizon: 2^44, instance: bait=8589934592 gap=0.5 rival=1, key: ebe218d09ecb, code: 4b2c21d6458f}
  - {base_set: band, learner: corral, horizon: 2^48, instance: bait=34359738368 gap=0.5 rival=0.5, key: ebe218d09ecb, code: 4b2c21d6458f}
  - {base_set: band, learner: constant, horizon: 2^32, instance: bait=2147483648 gap=0.5 rival=1, key: 7ccbc5454d79, code: 4b2c21d6458f}
  - {base_set: band, learner: constant, horizon: 2^36, instance: bait=34359738368 gap=0.5 rival=1, key: 7ccbc5454d79, code: 4b2c21d6458f}
  - {base_set: band, learner: constant, horizon: 2^40, instance: bait=549755813888 gap=0.5 rival=1, key: 7ccbc5454d79, code: 4b2c21d6458f}
  - {base_set: band, learner: constant, horizon: 2^44, instance: bait=8796093022208 gap=0.5 rival=1, key: 7ccbc5454d79, code: 4b2c21d6458f}
  - {base_set: band, learner: constant, horizon: 2^48, instance: bait=140737488355328 gap=0.5 rival=1, key: 7ccbc5454d79, code: 4b2c21d6458f}
  - {base_set: no bait, learner: corral, horizon: 2^32, instance: bait=0 gap=0.5 rival=1, key: 3dcc747b70d2, code: 4b2c21d6458f}
  - {base_set: no bait, learner: corral, horizon: 2^36, instance: bait=0 gap=0.5 rival=1, key: 3dcc747b70d2, code: 4b2c21d6458f}
  - {base_set: no bait, learner: corral, horizon: 2^40, instance: bait=0 gap=0.5 rival=1, key: 3dcc747b70d2, code: 4b2c21d6458f}
  - {base_set: no bait, learner: corral, horizon: 2^44, instance: bait=0 gap=0.5 rival=1, key: 3dcc747b70d2, code: 4b2c21d6458f}
  - {base_set: no bait, learner: corral, horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: 3dcc747b70d2, code: 4b2c21d6458f}
  - {base_set: no bait, learner: constant, horizon: 2^32, instance: bait=0 gap=0.5 rival=1, key: c70f58830b76, code: 4b2c21d6458f}
  - {base_set: no bait, learner: constant, horizon: 2^36, instance: bait=0 gap=0.5 rival=1, key: c70f58830b76, code: 4b2c21d6458f}
  - {base_set: no bait, learner: constant, horizon: 2^40, instance: bait=0 gap=0.5 rival=1, key: c70f58830b76, code: 4b2c21d6458f}
  - {base_set: no bait, learner: constant, horizon: 2^44, instance: bait=0 gap=0.5 rival=1, key: c70f58830b76, code: 4b2c21d6458f}
  - {base_set: no bait, learner: constant, horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: c70f58830b76, code: 4b2c21d6458f}
