# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: uniform, horizon: 2^48, instance: bait=1099511627776 gap=0.5 rival=1, key: 0e2ca7d130d5, code: a5e5d9ae192a}
  - {base_set: no bait, learner: uniform, horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: f017467c4db8, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform (gamma=1.455191523e-11), horizon: 2^48, instance: bait=274877906944 gap=0.5 rival=1, key: 9bc211775ae2, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform (gamma=5.820766091e-11), horizon: 2^48, instance: bait=549755813888 gap=0.5 rival=1, key: 90d77938e913, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform (gamma=2.328306437e-10), horizon: 2^48, instance: bait=1099511627776 gap=0.5 rival=1, key: 38c89df28db7, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform (gamma=9.313225746e-10), horizon: 2^48, instance: bait=34359738368 gap=0.5 rival=1, key: a897ea50d74d, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform (gamma=3.725290298e-09), horizon: 2^48, instance: bait=549755813888 gap=0.5 rival=1, key: aeb3cbe0b7f0, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform (gamma=1.490116119e-08), horizon: 2^48, instance: bait=34359738368 gap=0.5 rival=1, key: 856597bc6a0b, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform (gamma=5.960464478e-08), horizon: 2^48, instance: bait=68719476736 gap=0.5 rival=1, key: 4a2f22e2ab39, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform (gamma=2.384185791e-07), horizon: 2^48, instance: bait=12990300157313 gap=0.5 rival=1, point: {bait: 12990300157312.764, gap: 0.5, rival: 1.0}, key: e1b8dfe1aa85, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform (gamma=9.536743164e-07), horizon: 2^48, instance: bait=4398046511104 gap=0.5 rival=1, key: 6fdacf5be113, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform (gamma=3.814697266e-06), horizon: 2^48, instance: bait=1099511627776 gap=0.5 rival=1, key: f772ff121860, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform (gamma=1.525878906e-05), horizon: 2^48, instance: bait=8796093022208 gap=0.5 rival=1, key: b83ed8757800, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform (gamma=6.103515625e-05), horizon: 2^48, instance: bait=274877906944 gap=0.5 rival=1, key: ba6a8d20176f, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform (gamma=0.000244140625), horizon: 2^48, instance: bait=8589934592 gap=0.5 rival=1, key: 7c967532414d, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform (gamma=0.0009765625), horizon: 2^48, instance: bait=1518500250 gap=0.5 rival=1, point: {bait: 1518500249.988025, gap: 0.5, rival: 1.0}, key: 1c11922b146f, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform (gamma=0.00390625), horizon: 2^48, instance: bait=268435456 gap=0.5 rival=1, key: ff7dd0b415e3, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform (gamma=0.015625), horizon: 2^48, instance: bait=235720175 gap=0.5 rival=1, point: {bait: 235720174.76039588, gap: 0.5, rival: 1.0}, key: 30c1316b6397, code: a5e5d9ae192a}
  - {base_set: band, learner: uniform (gamma=0.0625), horizon: 2^48, instance: bait=170329136 gap=0.5 rival=1, point: {bait: 170329136.1904997, gap: 0.5, rival: 1.0}, key: a280476af9af, code: a5e5d9ae192a}
  - {base_set: no bait, learner: uniform (gamma=1.455191523e-11), horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: f210953725a8, code: a5e5d9ae192a}
  - {base_set: no bait, learner: uniform (gamma=5.820766091e-11), horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: 62c5d8ee9070, code: a5e5d9ae192a}
  - {base_set: no bait, learner: uniform (gamma=2.328306437e-10), horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: 1f8d4c1919f3, code: a5e5d9ae192a}
  - {base_set: no bait, learner: uniform (gamma=9.313225746e-10), horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: e9163ed9e192, code: a5e5d9ae192a}
  - {base_set: no bait, learner: uniform (gamma=3.725290298e-09), horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: 4612500fbd00, code: a5e5d9ae192a}
  - {base_set: no bait, learner: uniform (gamma=1.490116119e-08), horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: 86ab74727676, code: a5e5d9ae192a}
  - {base_set: no bait, learner: uniform (gamma=5.960464478e-08), horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: 9d7c21c8d69f, code: a5e5d9ae192a}
  - {base_set: no bait, learner: uniform (gamma=2.384185791e-07), horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: a493ccb39b79, code: a5e5d9ae192a}
  - {base_set: no bait, learner: uniform (gamma=9.536743164e-07), horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: 2fa1eba95a6d, code: a5e5d9ae192a}
  - {base_set: no bait, learner: uniform (gamma=3.814697266e-06), horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: 8b3f6fd99240, code: a5e5d9ae192a}
  - {base_set: no bait, learner: uniform (gamma=1.525878906e-05), horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: fdf192532cee, code: a5e5d9ae192a}
  - {base_set: no bait, learner: uniform (gamma=6.103515625e-05), horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: 651e45141469, code: a5e5d9ae192a}
  - {base_set: no bait, learner: uniform (gamma=0.000244140625), horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: bf43b483e0c6, code: a5e5d9ae192a}
  - {base_set: no bait, learner: uniform (gamma=0.0009765625), horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: 2bfad322e56e, code: a5e5d9ae192a}
  - {base_set: no bait, learner: uniform (gamma=0.00390625), horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: 21df4ea5269a, code: a5e5d9ae192a}
  - {base_set: no bait, learner: uniform (gamma=0.015625), horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: 07ff7b175fe0, code: a5e5d9ae192a}
  - {base_set: no bait, learner: uniform (gamma=0.0625), horizon: 2^48, instance: bait=0 gap=0.5 rival=1, key: 2bd8924a82af, code: a5e5d9ae192a}
