# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^35, tolerance: 0.1, checked: 9a85a1, key: 58cf599950c7, code: 72bca8a50109}
  - {base_set: band, learner: corral, horizon: 2^43, tolerance: 0.1, checked: 6b4d3b, key: 58cf599950c7, code: 72bca8a50109}
  - {base_set: band, learner: corral, horizon: 2^51, tolerance: 0.1, checked: 5dd06c, key: 58cf599950c7, code: 72bca8a50109}
  - {base_set: band, learner: uniform, horizon: 2^35, tolerance: 0.1, checked: e25f7b, key: 5da36f76f0f3, code: cef002045e73}
  - {base_set: band, learner: uniform, horizon: 2^43, tolerance: 0.1, checked: 4856c0, key: 5da36f76f0f3, code: cef002045e73}
  - {base_set: band, learner: uniform, horizon: 2^51, tolerance: 0.1, checked: 84a3de, key: 5da36f76f0f3, code: cef002045e73}
  - {base_set: band, learner: 'alone:exp3', horizon: 2^35, tolerance: 0.1, checked: 29b71d, key: ed0c406758d2, code: 2b23a796109b}
  - {base_set: band, learner: 'alone:exp3', horizon: 2^43, tolerance: 0.1, checked: '702490', key: ed0c406758d2, code: 2b23a796109b}
  - {base_set: band, learner: 'alone:exp3', horizon: 2^51, tolerance: 0.1, checked: 70d6fd, key: ed0c406758d2, code: 2b23a796109b}
  - {base_set: band, learner: 'alone:exp4', horizon: 2^35, tolerance: 0.1, checked: d4646d, key: b9a32ea19019, code: d3ad21dec457}
  - {base_set: band, learner: 'alone:exp4', horizon: 2^43, tolerance: 0.1, checked: dac240, key: b9a32ea19019, code: d3ad21dec457}
  - {base_set: band, learner: 'alone:exp4', horizon: 2^51, tolerance: 0.1, checked: f78ac0, key: b9a32ea19019, code: d3ad21dec457}
  - {base_set: easy, learner: corral, horizon: 2^35, tolerance: 0.1, checked: b127df, key: 1772a89f08f1, code: 72bca8a50109}
  - {base_set: easy, learner: corral, horizon: 2^43, tolerance: 0.1, checked: 788ed1, key: 1772a89f08f1, code: 72bca8a50109}
  - {base_set: easy, learner: corral, horizon: 2^51, tolerance: 0.1, checked: de5966, key: 1772a89f08f1, code: 72bca8a50109}
  - {base_set: easy, learner: 'alone:exp3', horizon: 2^35, tolerance: 0.1, checked: 671f79, key: 3aa1f2f40a1f, code: 2b23a796109b}
  - {base_set: easy, learner: 'alone:exp3', horizon: 2^43, tolerance: 0.1, checked: 7f670c, key: 3aa1f2f40a1f, code: 2b23a796109b}
  - {base_set: easy, learner: 'alone:exp3', horizon: 2^51, tolerance: 0.1, checked: 31d202, key: 3aa1f2f40a1f, code: 2b23a796109b}
  - {base_set: easy, learner: 'alone:exp4', horizon: 2^35, tolerance: 0.1, checked: faf772, key: efbbd251caa1, code: d3ad21dec457}
  - {base_set: easy, learner: 'alone:exp4', horizon: 2^43, tolerance: 0.1, checked: fb69e2, key: efbbd251caa1, code: d3ad21dec457}
  - {base_set: easy, learner: 'alone:exp4', horizon: 2^51, tolerance: 0.1, checked: 1f9bd3, key: efbbd251caa1, code: d3ad21dec457}
