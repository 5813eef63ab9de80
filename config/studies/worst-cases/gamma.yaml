# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: uniform, horizon: 2^46, instance: '{kind: phases, ends: [20900000000], losses: [[0, 0.655, 0], [0, 1, 1]]}', tolerance: 0.1, checked: f384a9, key: 132460ff7554, code: 82faf013b8b4}
  - {base_set: no bait, learner: uniform, horizon: 2^46, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: ef0c9e, key: fc57cc5b18be, code: 82faf013b8b4}
  - {base_set: band, learner: uniform (gamma=4.656612873e-10), horizon: 2^46, instance: '{kind: phases, ends: [2664000000, 79880000000], losses: [[0.243, 0.886, 0], [0.402, 0.761, 0], [0, 1, 1]]}', tolerance: 0.1, checked: '347992', key: 6886461425f2, code: 82faf013b8b4}
  - {base_set: band, learner: uniform (gamma=7.450580597e-09), horizon: 2^46, instance: ties=0.07 top=2^12 eta=7.45058e-09, tolerance: 0.1, checked: 3867fa, key: 4daf6c19be91, code: 82faf013b8b4}
  - {base_set: band, learner: uniform (gamma=1.192092896e-07), horizon: 2^46, instance: bait=549755813888 gap=0.5 rival=1, tolerance: 0.1, checked: ab8360, key: e75705e84d92, code: 82faf013b8b4}
  - {base_set: band, learner: uniform (gamma=1.907348633e-06), horizon: 2^46, instance: '{kind: phases, ends: [227900000000], losses: [[0.752, 1, 0], [1, 0, 1]]}', tolerance: 0.1, checked: 5fc744, key: cd6036727a21, code: 82faf013b8b4}
  - {base_set: band, learner: uniform (gamma=3.051757812e-05), horizon: 2^46, instance: ties=0.07 top=2^11 eta=7.45058e-09, tolerance: 0.1, checked: a5933a, key: 17f18ee255f9, code: 82faf013b8b4}
  - {base_set: band, learner: uniform (gamma=0.00048828125), horizon: 2^46, instance: '{kind: phases, ends: [1029000000], losses: [[0.519, 1, 0.52], [0, 1, 1]]}', tolerance: 0.1, checked: 2f2242, key: a8334739b28b, code: 82faf013b8b4}
  - {base_set: band, learner: uniform (gamma=0.0078125), horizon: 2^46, instance: '{kind: phases, ends: [90160000, 678500000], losses: [[1, 0, 0], [0.893, 0, 0.234], [1, 0, 1]]}', tolerance: 0.1, checked: dd1494, key: b27b99ea40a7, code: 82faf013b8b4}
  - {base_set: band, learner: uniform (gamma=0.125), horizon: 2^46, instance: '{kind: phases, ends: [101400000], losses: [[1, 0, 0], [1, 0, 1]]}', tolerance: 0.1, checked: ad6211, key: c97adf2ea99d, code: 82faf013b8b4}
  - {base_set: no bait, learner: uniform (gamma=4.656612873e-10), horizon: 2^46, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: e26e18, key: 0f0125592623, code: 82faf013b8b4}
  - {base_set: no bait, learner: uniform (gamma=7.450580597e-09), horizon: 2^46, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 6c41ef, key: 19ae33267717, code: 82faf013b8b4}
  - {base_set: no bait, learner: uniform (gamma=1.192092896e-07), horizon: 2^46, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 5506e0, key: 9ad5c9c6f8cc, code: 82faf013b8b4}
  - {base_set: no bait, learner: uniform (gamma=1.907348633e-06), horizon: 2^46, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: ae31c9, key: 3f17551d7e86, code: 82faf013b8b4}
  - {base_set: no bait, learner: uniform (gamma=3.051757812e-05), horizon: 2^46, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 2f5962, key: 25631b1675d5, code: 82faf013b8b4}
  - {base_set: no bait, learner: uniform (gamma=0.00048828125), horizon: 2^46, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 776bfd, key: 7e1a30025cb5, code: 82faf013b8b4}
  - {base_set: no bait, learner: uniform (gamma=0.0078125), horizon: 2^46, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: 30e608, key: 6613dac0b1d2, code: 82faf013b8b4}
  - {base_set: no bait, learner: uniform (gamma=0.125), horizon: 2^46, instance: bait=0 gap=0.5 rival=1, tolerance: 0.1, checked: ecd580, key: 1f18c518bfac, code: 82faf013b8b4}
