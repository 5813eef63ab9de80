# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^45, instance: switch=17592186044416 gap=0.5, tolerance: 0.1, checked: c92dc9, key: 8e6538f7a39e, code: b2064fac1680}
  - {base_set: band, learner: corral, horizon: 2^49, instance: switch=281474976710656 gap=0.5, tolerance: 0.1, checked: bfb5fe, key: 8e6538f7a39e, code: b2064fac1680}
  - {base_set: band, learner: corral, horizon: 2^53, instance: switch=4503599627370496 gap=0.5, tolerance: 0.1, checked: 31d328, key: 8e6538f7a39e, code: b2064fac1680}
  - {base_set: band, learner: corral, horizon: 2^57, instance: switch=72057594037927936 gap=0.5, tolerance: 0.1, checked: 13a145, key: 8e6538f7a39e, code: b2064fac1680}
  - {base_set: band, learner: 'alone:bistro_plus', horizon: 2^45, instance: switch=17592186044416 gap=0.5, tolerance: 0.1, checked: b90d30, key: eae7256ccdc4, code: 25a9891d326e}
  - {base_set: band, learner: 'alone:bistro_plus', horizon: 2^49, instance: switch=281474976710656 gap=0.5, tolerance: 0.1, checked: a120bc, key: eae7256ccdc4, code: 25a9891d326e}
  - {base_set: band, learner: 'alone:bistro_plus', horizon: 2^53, instance: switch=4503599627370496 gap=0.5, tolerance: 0.1, checked: b2ba47, key: eae7256ccdc4, code: 25a9891d326e}
  - {base_set: band, learner: 'alone:bistro_plus', horizon: 2^57, instance: switch=72057594037927936 gap=0.5, tolerance: 0.1, checked: e97c7c, key: eae7256ccdc4, code: 25a9891d326e}
