# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: agreeing, horizon: 2^43, tolerance: 0.1, checked: 998d01, key: e9b0382c9bb2, code: 2f38a112be64}
  - {base_set: band, learner: agreeing, horizon: 2^51, tolerance: 0.1, checked: 7d2f16, key: e9b0382c9bb2, code: 2f38a112be64}
  - {base_set: band, learner: agreeing, horizon: 2^59, tolerance: 0.1, checked: dca0f9, key: e9b0382c9bb2, code: 2f38a112be64}
  - {base_set: band, learner: weighted, horizon: 2^43, tolerance: 0.1, checked: 48641b, key: 32c327481efb, code: 2f38a112be64}
  - {base_set: band, learner: weighted, horizon: 2^51, tolerance: 0.1, checked: 0444fe, key: 32c327481efb, code: 2f38a112be64}
  - {base_set: band, learner: weighted, horizon: 2^59, tolerance: 0.1, checked: '617834', key: 32c327481efb, code: 2f38a112be64}
  - {base_set: band, learner: 'alone:clipped_exp4', horizon: 2^43, tolerance: 0.1, checked: 6e2e21, key: 2523d1bf6906, code: ec73c26a9f17}
  - {base_set: band, learner: 'alone:clipped_exp4', horizon: 2^51, tolerance: 0.1, checked: 9c4e02, key: 2523d1bf6906, code: ec73c26a9f17}
  - {base_set: band, learner: 'alone:clipped_exp4', horizon: 2^59, tolerance: 0.1, checked: f12f07, key: 2523d1bf6906, code: ec73c26a9f17}
