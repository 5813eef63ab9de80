# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^48, instance: bait=3247575039328 gap=0.5 rival=1, point: {bait: 3247575039328.191, gap: 0.5, rival: 1.0}, key: f755b5f9860b, code: 2cd77e1861a6}
  - {base_set: band, learner: constant, horizon: 2^48, instance: bait=140737488355328 gap=0.5 rival=1, key: 8189b98dcd3c, code: 2cd77e1861a6}
  - {base_set: band, learner: corral (eta=5.684341886e-14), horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: b98ca389fc3b, code: 2cd77e1861a6}
  - {base_set: band, learner: corral (eta=2.273736754e-13), horizon: 2^48, instance: bait=67108864 gap=0.5 rival=1, key: c02f61d7bda4, code: 2cd77e1861a6}
  - {base_set: band, learner: corral (eta=9.094947018e-13), horizon: 2^48, instance: bait=33554432 gap=0.5 rival=1, key: 252013e582c9, code: 2cd77e1861a6}
  - {base_set: band, learner: corral (eta=3.637978807e-12), horizon: 2^48, instance: bait=1425890169699 gap=0.5 rival=1, point: {bait: 1425890169698.6345, gap: 0.5, rival: 1.0}, key: 7cf3f79af220, code: 2cd77e1861a6}
  - {base_set: band, learner: corral (eta=1.455191523e-11), horizon: 2^48, instance: bait=323365542800 gap=0.5 rival=1, point: {bait: 323365542800.04755, gap: 0.5, rival: 1.0}, key: eae41d894594, code: 2cd77e1861a6}
  - {base_set: band, learner: corral (eta=5.820766091e-11), horizon: 2^48, instance: bait=231143846582 gap=0.5 rival=1, point: {bait: 231143846581.65372, gap: 0.5, rival: 1.0}, key: 74420dd8bc85, code: 2cd77e1861a6}
  - {base_set: band, learner: corral (eta=2.328306437e-10), horizon: 2^48, instance: bait=202973439958 gap=0.5 rival=1, point: {bait: 202973439958.01193, gap: 0.5, rival: 1.0}, key: f128f9fe335f, code: 2cd77e1861a6}
  - {base_set: band, learner: corral (eta=9.313225746e-10), horizon: 2^48, instance: bait=334044650731 gap=0.5 rival=1, point: {bait: 334044650730.653, gap: 0.5, rival: 1.0}, key: c2f0bf606e0a, code: 2cd77e1861a6}
  - {base_set: band, learner: corral (eta=3.725290298e-09), horizon: 2^48, instance: bait=549755813888 gap=0.5 rival=1, key: b0b2451eb9ca, code: 2cd77e1861a6}
  - {base_set: band, learner: corral (eta=1.490116119e-08), horizon: 2^48, instance: bait=1099511627776 gap=0.5 rival=1, key: 42b299c06f5b, code: 2cd77e1861a6}
  - {base_set: band, learner: corral (eta=5.960464478e-08), horizon: 2^48, instance: bait=2586924342400 gap=0.5 rival=1, point: {bait: 2586924342400.3804, gap: 0.5, rival: 1.0}, key: a55f982114fa, code: 2cd77e1861a6}
  - {base_set: band, learner: corral (eta=2.384185791e-07), horizon: 2^48, instance: bait=4398046511104 gap=0.5 rival=1, key: c573c0f76e98, code: 2cd77e1861a6}
  - {base_set: band, learner: corral (eta=9.536743164e-07), horizon: 2^48, instance: bait=17592186044416 gap=0.5 rival=1, key: caa70b5594da, code: 2cd77e1861a6}
  - {base_set: band, learner: corral (eta=3.814697266e-06), horizon: 2^48, instance: bait=17592186044416 gap=0.5 rival=1, key: ad7d10e25a5d, code: 2cd77e1861a6}
  - {base_set: band, learner: corral (eta=1.525878906e-05), horizon: 2^48, instance: bait=17592186044416 gap=0.5 rival=1, key: d2f3d626d863, code: 2cd77e1861a6}
  - {base_set: band, learner: corral (eta=6.103515625e-05), horizon: 2^48, instance: bait=45628485430356 gap=0.5 rival=1, point: {bait: 45628485430356.305, gap: 0.5, rival: 1.0}, key: 031a6c34954c, code: 2cd77e1861a6}
  - {base_set: band, learner: corral (eta=0.000244140625), horizon: 2^48, instance: bait=85515430587047 gap=0.5 rival=1, point: {bait: 85515430587047.17, gap: 0.5, rival: 1.0}, key: b609a1bfe101, code: 2cd77e1861a6}
  - {base_set: band, learner: constant (eta=3.725290298e-09), horizon: 2^48, instance: bait=140737488355328 gap=0.5 rival=1, key: 940461d63812, code: 2cd77e1861a6}
  - {base_set: band, learner: constant (eta=5.960464478e-08), horizon: 2^48, instance: bait=70368744177664 gap=0.5 rival=1, key: 72888cbf1972, code: 2cd77e1861a6}
  - {base_set: band, learner: constant (eta=9.536743164e-07), horizon: 2^48, instance: bait=80135126111625 gap=0.5 rival=1, point: {bait: 80135126111624.88, gap: 0.5, rival: 1.0}, key: e68144fedabf, code: 2cd77e1861a6}
  - {base_set: band, learner: constant (eta=1.525878906e-05), horizon: 2^48, instance: bait=70368744177664 gap=0.5 rival=1, key: 42195b39e2f7, code: 2cd77e1861a6}
  - {base_set: band, learner: constant (eta=0.000244140625), horizon: 2^48, instance: bait=70368744177664 gap=0.5 rival=1, key: 2ba6e44462d0, code: 2cd77e1861a6}
