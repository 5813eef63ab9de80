# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^48, instance: bait=34359738368 gap=0.5 rival=1, key: 3c5b183b043a, code: 4b2c21d6458f}
  - {base_set: band, learner: constant, horizon: 2^48, instance: bait=140737488355328 gap=0.5 rival=1, key: 107252ba08fc, code: 4b2c21d6458f}
  - {base_set: band, learner: corral (eta=9.094947018e-13), horizon: 2^48, instance: bait=134217728 gap=0.5 rival=1, key: ad43a90a044b, code: 4b2c21d6458f}
  - {base_set: band, learner: corral (eta=3.637978807e-12), horizon: 2^48, instance: bait=1425890169699 gap=0.5 rival=1, point: {bait: 1425890169698.6345, gap: 0.5, rival: 1.0}, key: fffa42e2a2b2, code: 4b2c21d6458f}
  - {base_set: band, learner: corral (eta=1.455191523e-11), horizon: 2^48, instance: bait=356472542425 gap=0.5 rival=1, point: {bait: 356472542424.6586, gap: 0.5, rival: 1.0}, key: d6318655aa29, code: 4b2c21d6458f}
  - {base_set: band, learner: corral (eta=5.820766091e-11), horizon: 2^48, instance: bait=89118135606 gap=0.5 rival=1, point: {bait: 89118135606.16466, gap: 0.5, rival: 1.0}, key: 5d39a332f0f5, code: 4b2c21d6458f}
  - {base_set: band, learner: corral (eta=2.328306437e-10), horizon: 2^48, instance: bait=22279533902 gap=0.5 rival=1, point: {bait: 22279533901.541164, gap: 0.5, rival: 1.0}, key: 256bb93c9334, code: 4b2c21d6458f}
  - {base_set: band, learner: corral (eta=9.313225746e-10), horizon: 2^48, instance: bait=5569883475 gap=0.5 rival=1, point: {bait: 5569883475.385291, gap: 0.5, rival: 1.0}, key: f5837d33c89b, code: 4b2c21d6458f}
  - {base_set: band, learner: corral (eta=3.725290298e-09), horizon: 2^48, instance: bait=3611622603 gap=0.5 rival=1, point: {bait: 3611622602.8383393, gap: 0.5, rival: 1.0}, key: a79fe76ab3d6, code: 4b2c21d6458f}
  - {base_set: band, learner: corral (eta=1.490116119e-08), horizon: 2^48, instance: bait=7708216783 gap=0.5 rival=1, point: {bait: 7708216782.972756, gap: 0.5, rival: 1.0}, key: ee44348188ab, code: 4b2c21d6458f}
  - {base_set: band, learner: corral (eta=5.960464478e-08), horizon: 2^48, instance: bait=26209576657 gap=0.5 rival=1, point: {bait: 26209576657.14348, gap: 0.5, rival: 1.0}, key: 427d0461ebef, code: 4b2c21d6458f}
  - {base_set: band, learner: corral (eta=2.384185791e-07), horizon: 2^48, instance: bait=156513918187 gap=0.5 rival=1, point: {bait: 156513918186.76733, gap: 0.5, rival: 1.0}, key: aa763d918c57, code: 4b2c21d6458f}
  - {base_set: band, learner: corral (eta=9.536743164e-07), horizon: 2^48, instance: bait=646731085600 gap=0.5 rival=1, point: {bait: 646731085600.0951, gap: 0.5, rival: 1.0}, key: 95672ee21bfb, code: 4b2c21d6458f}
  - {base_set: band, learner: corral (eta=3.814697266e-06), horizon: 2^48, instance: bait=2199023255552 gap=0.5 rival=1, key: 35d6d916adb3, code: 4b2c21d6458f}
  - {base_set: band, learner: corral (eta=1.525878906e-05), horizon: 2^48, instance: bait=8796093022208 gap=0.5 rival=1, key: 24e260155a8e, code: 4b2c21d6458f}
  - {base_set: band, learner: corral (eta=6.103515625e-05), horizon: 2^48, instance: bait=35184372088832 gap=0.5 rival=1, key: 785d75214513, code: 4b2c21d6458f}
  - {base_set: band, learner: corral (eta=0.000244140625), horizon: 2^48, instance: bait=70368744177664 gap=0.5 rival=1, key: 2505c4f953d0, code: 4b2c21d6458f}
  - {base_set: band, learner: constant (eta=9.536743164e-07), horizon: 2^48, instance: bait=140737488355328 gap=0.5 rival=1, key: cb23e82a1078, code: 4b2c21d6458f}
  - {base_set: band, learner: constant (eta=3.814697266e-06), horizon: 2^48, instance: bait=171030861174094 gap=0.338564 rival=1, point: {bait: 171030861174094.34, gap: 0.33856388673422316, rival: 1.0}, key: b97b25351e1f, code: 4b2c21d6458f}
  - {base_set: band, learner: constant (eta=1.525878906e-05), horizon: 2^48, instance: bait=70368744177664 gap=0.5 rival=1, key: ea3eb55488a6, code: 4b2c21d6458f}
  - {base_set: band, learner: constant (eta=6.103515625e-05), horizon: 2^48, instance: bait=140737488355328 gap=0.5 rival=1, key: c1548761b08d, code: 4b2c21d6458f}
  - {base_set: band, learner: constant (eta=0.000244140625), horizon: 2^48, instance: bait=140737488355328 gap=0.5 rival=1, key: 05ffd271c9aa, code: 4b2c21d6458f}
