# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^32, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, key: 0db117650b4e, code: 75ec1e043aba}
  - {base_set: band, learner: corral, horizon: 2^40, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, key: 0db117650b4e, code: 75ec1e043aba}
  - {base_set: band, learner: corral, horizon: 2^48, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, key: 0db117650b4e, code: 75ec1e043aba}
  - {base_set: band, learner: uniform, horizon: 2^32, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, key: 3f2ec01853bc, code: 47c8cfd09412}
  - {base_set: band, learner: uniform, horizon: 2^40, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, key: 3f2ec01853bc, code: 47c8cfd09412}
  - {base_set: band, learner: uniform, horizon: 2^48, instance: arms=12 priors=3 true=1 gap=0.25 margin=0.5, key: 3f2ec01853bc, code: 47c8cfd09412}
  - {base_set: band, learner: 'alone:first', horizon: 2^32, instance: arms=12 priors=3 true=1 gap=0.25 margin=0.5, key: cd61f981150d, code: 6b689d6a4137}
  - {base_set: band, learner: 'alone:first', horizon: 2^40, instance: arms=12 priors=3 true=1 gap=0.25 margin=0.5, key: cd61f981150d, code: 6b689d6a4137}
  - {base_set: band, learner: 'alone:first', horizon: 2^48, instance: arms=12 priors=3 true=1 gap=0.25 margin=0.5, key: cd61f981150d, code: 6b689d6a4137}
  - {base_set: band, learner: 'alone:second', horizon: 2^32, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, key: a4aa08f43697, code: 6b689d6a4137}
  - {base_set: band, learner: 'alone:second', horizon: 2^40, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, key: a4aa08f43697, code: 6b689d6a4137}
  - {base_set: band, learner: 'alone:second', horizon: 2^48, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, key: a4aa08f43697, code: 6b689d6a4137}
  - {base_set: band, learner: 'alone:third', horizon: 2^32, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, key: b6f89aa37fe6, code: 6b689d6a4137}
  - {base_set: band, learner: 'alone:third', horizon: 2^40, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, key: b6f89aa37fe6, code: 6b689d6a4137}
  - {base_set: band, learner: 'alone:third', horizon: 2^48, instance: arms=12 priors=3 true=0 gap=0.25 margin=0.5, key: b6f89aa37fe6, code: 6b689d6a4137}
  - {base_set: if it is true, learner: 'alone:first', horizon: 2^32, instance: arms=12 priors=3 true=0 gap=1.17661e-05 margin=0.338564, point: {arms: 12.0, priors: 3.0, 'true': 0.0, gap: 1.1766143271367323e-05, margin: 0.33856388673422316}, key: 96c5102f3212, code: 6b689d6a4137}
  - {base_set: if it is true, learner: 'alone:first', horizon: 2^40, instance: arms=12 priors=3 true=0 gap=7.35384e-07 margin=0.000360553, point: {arms: 12.0, priors: 3.0, 'true': 0.0, gap: 7.353839544604595e-07, margin: 0.00036055307368274177}, key: 96c5102f3212, code: 6b689d6a4137}
  - {base_set: if it is true, learner: 'alone:first', horizon: 2^48, instance: arms=12 priors=3 true=0 gap=7.72978e-08 margin=0.439063, point: {arms: 12.0, priors: 3.0, 'true': 0.0, gap: 7.72977974450847e-08, margin: 0.43906304009332486}, key: 96c5102f3212, code: 6b689d6a4137}
