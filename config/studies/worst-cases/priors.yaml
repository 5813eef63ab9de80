# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^35, instance: arms=12 priors=3 true=1 gap=0.25 margin=0.5, tolerance: 0.1, checked: cdd8a9, key: 0db117650b4e, code: 1e632a7da2a7}
  - {base_set: band, learner: corral, horizon: 2^43, instance: arms=12 priors=3 true=2 gap=0.25 margin=0.5, tolerance: 0.1, checked: 632fae, key: 0db117650b4e, code: 1e632a7da2a7}
  - {base_set: band, learner: corral, horizon: 2^51, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, tolerance: 0.1, checked: fb30a7, key: 0db117650b4e, code: 1e632a7da2a7}
  - {base_set: band, learner: uniform, horizon: 2^35, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, tolerance: 0.1, checked: 98c1d9, key: 3f2ec01853bc, code: bc103a433b85}
  - {base_set: band, learner: uniform, horizon: 2^43, instance: arms=12 priors=3 true=2 gap=0.25 margin=0.5, tolerance: 0.1, checked: f82dbe, key: 3f2ec01853bc, code: bc103a433b85}
  - {base_set: band, learner: uniform, horizon: 2^51, instance: arms=12 priors=3 true=2 gap=0.25 margin=0.5, tolerance: 0.1, checked: bf17da, key: 3f2ec01853bc, code: bc103a433b85}
  - {base_set: band, learner: 'alone:first', horizon: 2^35, instance: arms=12 priors=3 true=1 gap=0.25 margin=0.5, tolerance: 0.1, checked: 334f65, key: cd61f981150d, code: 3f9a8e73da8c}
  - {base_set: band, learner: 'alone:first', horizon: 2^43, instance: arms=12 priors=3 true=1 gap=0.25 margin=0.5, tolerance: 0.1, checked: 0be5f6, key: cd61f981150d, code: 3f9a8e73da8c}
  - {base_set: band, learner: 'alone:first', horizon: 2^51, instance: arms=12 priors=3 true=1 gap=0.25 margin=0.5, tolerance: 0.1, checked: '730304', key: cd61f981150d, code: 3f9a8e73da8c}
  - {base_set: band, learner: 'alone:second', horizon: 2^35, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, tolerance: 0.1, checked: 6d2b8f, key: a4aa08f43697, code: 3f9a8e73da8c}
  - {base_set: band, learner: 'alone:second', horizon: 2^43, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, tolerance: 0.1, checked: 7adc5e, key: a4aa08f43697, code: 3f9a8e73da8c}
  - {base_set: band, learner: 'alone:second', horizon: 2^51, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, tolerance: 0.1, checked: 9bf3db, key: a4aa08f43697, code: 3f9a8e73da8c}
  - {base_set: band, learner: 'alone:third', horizon: 2^35, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, tolerance: 0.1, checked: 6cf024, key: b6f89aa37fe6, code: 3f9a8e73da8c}
  - {base_set: band, learner: 'alone:third', horizon: 2^43, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, tolerance: 0.1, checked: 2da823, key: b6f89aa37fe6, code: 3f9a8e73da8c}
  - {base_set: band, learner: 'alone:third', horizon: 2^51, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, tolerance: 0.1, checked: beb8f9, key: b6f89aa37fe6, code: 3f9a8e73da8c}
  - {base_set: if it is true, learner: 'alone:first', horizon: 2^35, instance: arms=12 priors=3 true=0 gap=5.3948e-06 margin=0.297302, point: {arms: 12.0, priors: 3.0, 'true': 0.0, gap: 5.394800000000001e-06, margin: 0.29730177875068026}, tolerance: 0.1, checked: 8d9344, key: 96c5102f3212, code: 3f9a8e73da8c}
  - {base_set: if it is true, learner: 'alone:first', horizon: 2^43, instance: arms=12 priors=3 true=0 gap=3.37175e-07 margin=0.5, point: {arms: 12.0, priors: 3.0, 'true': 0.0, gap: 3.371750000000001e-07, margin: 0.5}, tolerance: 0.1, checked: 20cdfe, key: 96c5102f3212, code: 3f9a8e73da8c}
  - {base_set: if it is true, learner: 'alone:first', horizon: 2^51, instance: arms=12 priors=3 true=0 gap=2.10734e-08 margin=0.000244141, point: {arms: 12.0, priors: 3.0, 'true': 0.0, gap: 2.1073424999999983e-08, margin: 0.00024414081982627187}, tolerance: 0.1, checked: 74feed, key: 96c5102f3212, code: 3f9a8e73da8c}
