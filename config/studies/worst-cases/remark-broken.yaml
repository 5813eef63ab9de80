# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: agreeing, horizon: 2^43, tolerance: 0.1, checked: 1a0b42, key: e9b0382c9bb2, code: e986049a6ca7}
  - {base_set: band, learner: agreeing, horizon: 2^51, tolerance: 0.1, checked: 0cac86, key: e9b0382c9bb2, code: e986049a6ca7}
  - {base_set: band, learner: agreeing, horizon: 2^59, tolerance: 0.1, checked: 54fd68, key: e9b0382c9bb2, code: e986049a6ca7}
  - {base_set: band, learner: weighted, horizon: 2^43, tolerance: 0.1, checked: 56c584, key: 32c327481efb, code: e986049a6ca7}
  - {base_set: band, learner: weighted, horizon: 2^51, tolerance: 0.1, checked: 4826cf, key: 32c327481efb, code: e986049a6ca7}
  - {base_set: band, learner: weighted, horizon: 2^59, tolerance: 0.1, checked: ca6485, key: 32c327481efb, code: e986049a6ca7}
  - {base_set: band, learner: 'alone:clipped_exp4', horizon: 2^43, tolerance: 0.1, checked: 2c5bbc, key: 2523d1bf6906, code: 5b65fbcb2934}
  - {base_set: band, learner: 'alone:clipped_exp4', horizon: 2^51, tolerance: 0.1, checked: f9b53e, key: 2523d1bf6906, code: 5b65fbcb2934}
  - {base_set: band, learner: 'alone:clipped_exp4', horizon: 2^59, tolerance: 0.1, checked: f53a8c, key: 2523d1bf6906, code: 5b65fbcb2934}
