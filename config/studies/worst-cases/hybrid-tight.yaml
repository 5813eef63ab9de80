# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^47, instance: switch=17592186044416 gap=0.5, tolerance: 0.1, checked: b01e4a, key: 22e9ecfea15f, code: b2064fac1680}
  - {base_set: band, learner: corral, horizon: 2^51, instance: switch=281474976710656 gap=0.5, tolerance: 0.1, checked: 55b0a7, key: 22e9ecfea15f, code: b2064fac1680}
  - {base_set: band, learner: corral, horizon: 2^55, instance: switch=4503599627370496 gap=0.5, tolerance: 0.1, checked: 2b4b0f, key: 22e9ecfea15f, code: b2064fac1680}
  - {base_set: band, learner: corral, horizon: 2^59, instance: switch=72057594037927936 gap=0.5, tolerance: 0.1, checked: 7230c0, key: 22e9ecfea15f, code: b2064fac1680}
  - {base_set: band, learner: 'alone:bistro_plus', horizon: 2^47, instance: switch=17592186044416 gap=0.5, tolerance: 0.1, checked: a6b001, key: 36c646efa5f6, code: 25a9891d326e}
  - {base_set: band, learner: 'alone:bistro_plus', horizon: 2^51, instance: switch=281474976710656 gap=0.5, tolerance: 0.1, checked: 2f6e45, key: 36c646efa5f6, code: 25a9891d326e}
  - {base_set: band, learner: 'alone:bistro_plus', horizon: 2^55, instance: switch=4503599627370496 gap=0.5, tolerance: 0.1, checked: 439fc3, key: 36c646efa5f6, code: 25a9891d326e}
  - {base_set: band, learner: 'alone:bistro_plus', horizon: 2^59, instance: switch=72057594037927936 gap=0.5, tolerance: 0.1, checked: e08640, key: 36c646efa5f6, code: 25a9891d326e}
