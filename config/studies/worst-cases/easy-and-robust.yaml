# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^35, tolerance: 0.1, checked: 23b598, key: 58cf599950c7, code: b3d99ed1cdd2}
  - {base_set: band, learner: corral, horizon: 2^43, tolerance: 0.1, checked: 99e076, key: 58cf599950c7, code: b3d99ed1cdd2}
  - {base_set: band, learner: corral, horizon: 2^51, tolerance: 0.1, checked: a67ea2, key: 58cf599950c7, code: b3d99ed1cdd2}
  - {base_set: band, learner: uniform, horizon: 2^35, tolerance: 0.1, checked: 036c37, key: 5da36f76f0f3, code: 14aa41fa091f}
  - {base_set: band, learner: uniform, horizon: 2^43, tolerance: 0.1, checked: 9c8ed3, key: 5da36f76f0f3, code: 14aa41fa091f}
  - {base_set: band, learner: uniform, horizon: 2^51, tolerance: 0.1, checked: 7cd2b9, key: 5da36f76f0f3, code: 14aa41fa091f}
  - {base_set: band, learner: 'alone:exp3', horizon: 2^35, tolerance: 0.1, checked: e52094, key: ed0c406758d2, code: d1f05874b394}
  - {base_set: band, learner: 'alone:exp3', horizon: 2^43, tolerance: 0.1, checked: fe766e, key: ed0c406758d2, code: d1f05874b394}
  - {base_set: band, learner: 'alone:exp3', horizon: 2^51, tolerance: 0.1, checked: bd235a, key: ed0c406758d2, code: d1f05874b394}
  - {base_set: band, learner: 'alone:exp4', horizon: 2^35, tolerance: 0.1, checked: 4e8abc, key: b9a32ea19019, code: f5d308b9df48}
  - {base_set: band, learner: 'alone:exp4', horizon: 2^43, tolerance: 0.1, checked: 3bae98, key: b9a32ea19019, code: f5d308b9df48}
  - {base_set: band, learner: 'alone:exp4', horizon: 2^51, tolerance: 0.1, checked: e8b2ec, key: b9a32ea19019, code: f5d308b9df48}
  - {base_set: easy, learner: corral, horizon: 2^35, tolerance: 0.1, checked: 9ca716, key: 1772a89f08f1, code: b3d99ed1cdd2}
  - {base_set: easy, learner: corral, horizon: 2^43, tolerance: 0.1, checked: 988ab6, key: 1772a89f08f1, code: b3d99ed1cdd2}
  - {base_set: easy, learner: corral, horizon: 2^51, tolerance: 0.1, checked: 13ed28, key: 1772a89f08f1, code: b3d99ed1cdd2}
  - {base_set: easy, learner: 'alone:exp3', horizon: 2^35, tolerance: 0.1, checked: 4e20c9, key: 3aa1f2f40a1f, code: d1f05874b394}
  - {base_set: easy, learner: 'alone:exp3', horizon: 2^43, tolerance: 0.1, checked: 74c6da, key: 3aa1f2f40a1f, code: d1f05874b394}
  - {base_set: easy, learner: 'alone:exp3', horizon: 2^51, tolerance: 0.1, checked: '304239', key: 3aa1f2f40a1f, code: d1f05874b394}
  - {base_set: easy, learner: 'alone:exp4', horizon: 2^35, tolerance: 0.1, checked: a4237b, key: efbbd251caa1, code: f5d308b9df48}
  - {base_set: easy, learner: 'alone:exp4', horizon: 2^43, tolerance: 0.1, checked: 942bb8, key: efbbd251caa1, code: f5d308b9df48}
  - {base_set: easy, learner: 'alone:exp4', horizon: 2^51, tolerance: 0.1, checked: 1a1050, key: efbbd251caa1, code: f5d308b9df48}
