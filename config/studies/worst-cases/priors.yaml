# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^35, instance: arms=12 priors=3 true=1 gap=0.25 margin=0.5, tolerance: 0.1, checked: 5e79a5, key: 0db117650b4e, code: 75ec1e043aba}
  - {base_set: band, learner: corral, horizon: 2^43, instance: arms=12 priors=3 true=2 gap=0.25 margin=0.5, tolerance: 0.1, checked: d74e19, key: 0db117650b4e, code: 75ec1e043aba}
  - {base_set: band, learner: corral, horizon: 2^51, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, tolerance: 0.1, checked: 971e39, key: 0db117650b4e, code: 75ec1e043aba}
  - {base_set: band, learner: uniform, horizon: 2^35, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, tolerance: 0.1, checked: a75ff6, key: 3f2ec01853bc, code: 7cf4c1a3e6d8}
  - {base_set: band, learner: uniform, horizon: 2^43, instance: arms=12 priors=3 true=2 gap=0.25 margin=0.5, tolerance: 0.1, checked: 48a990, key: 3f2ec01853bc, code: 7cf4c1a3e6d8}
  - {base_set: band, learner: uniform, horizon: 2^51, instance: arms=12 priors=3 true=2 gap=0.25 margin=0.5, tolerance: 0.1, checked: 84e38a, key: 3f2ec01853bc, code: 7cf4c1a3e6d8}
  - {base_set: band, learner: 'alone:first', horizon: 2^35, instance: arms=12 priors=3 true=1 gap=0.25 margin=0.5, tolerance: 0.1, checked: 4009ac, key: cd61f981150d, code: 6b689d6a4137}
  - {base_set: band, learner: 'alone:first', horizon: 2^43, instance: arms=12 priors=3 true=1 gap=0.25 margin=0.5, tolerance: 0.1, checked: 25d113, key: cd61f981150d, code: 6b689d6a4137}
  - {base_set: band, learner: 'alone:first', horizon: 2^51, instance: arms=12 priors=3 true=1 gap=0.25 margin=0.5, tolerance: 0.1, checked: 55490e, key: cd61f981150d, code: 6b689d6a4137}
  - {base_set: band, learner: 'alone:second', horizon: 2^35, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, tolerance: 0.1, checked: 27b8af, key: a4aa08f43697, code: 6b689d6a4137}
  - {base_set: band, learner: 'alone:second', horizon: 2^43, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, tolerance: 0.1, checked: cbae8b, key: a4aa08f43697, code: 6b689d6a4137}
  - {base_set: band, learner: 'alone:second', horizon: 2^51, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, tolerance: 0.1, checked: ed9935, key: a4aa08f43697, code: 6b689d6a4137}
  - {base_set: band, learner: 'alone:third', horizon: 2^35, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, tolerance: 0.1, checked: 0d6bd0, key: b6f89aa37fe6, code: 6b689d6a4137}
  - {base_set: band, learner: 'alone:third', horizon: 2^43, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, tolerance: 0.1, checked: '432029', key: b6f89aa37fe6, code: 6b689d6a4137}
  - {base_set: band, learner: 'alone:third', horizon: 2^51, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, tolerance: 0.1, checked: '906291', key: b6f89aa37fe6, code: 6b689d6a4137}
  - {base_set: if it is true, learner: 'alone:first', horizon: 2^35, instance: arms=12 priors=3 true=0 gap=5.3948e-06 margin=0.297302, point: {arms: 12.0, priors: 3.0, 'true': 0.0, gap: 5.394800000000001e-06, margin: 0.29730177875068026}, tolerance: 0.1, checked: bb80c5, key: 96c5102f3212, code: 6b689d6a4137}
  - {base_set: if it is true, learner: 'alone:first', horizon: 2^43, instance: arms=12 priors=3 true=0 gap=3.37175e-07 margin=0.5, point: {arms: 12.0, priors: 3.0, 'true': 0.0, gap: 3.371750000000001e-07, margin: 0.5}, tolerance: 0.1, checked: 5d28e7, key: 96c5102f3212, code: 6b689d6a4137}
  - {base_set: if it is true, learner: 'alone:first', horizon: 2^51, instance: arms=12 priors=3 true=0 gap=2.10734e-08 margin=0.000244141, point: {arms: 12.0, priors: 3.0, 'true': 0.0, gap: 2.1073424999999983e-08, margin: 0.00024414081982627187}, tolerance: 0.1, checked: 7c653e, key: 96c5102f3212, code: 6b689d6a4137}
