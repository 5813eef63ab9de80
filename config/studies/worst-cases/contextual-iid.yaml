# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: band, learner: corral, horizon: 2^44, instance: '{kind: phases, ends: [], losses: [[[1, 0], [0.307, 1], [1, 0]]], contexts: 3, policies: thresholds}', key: 49e0d9302c13, code: b2064fac1680}
  - {base_set: band, learner: corral, horizon: 2^52, instance: '{kind: phases, ends: [], losses: [[[0.969, 0.025], [0, 1], [1, 0]]], contexts: 3, policies: thresholds}', key: 49e0d9302c13, code: b2064fac1680}
  - {base_set: band, learner: corral, horizon: 2^60, instance: '{kind: phases, ends: [], losses: [[[1, 0.205], [0, 1], [1, 0.169]]], contexts: 3, policies: thresholds}', key: 49e0d9302c13, code: b2064fac1680}
  - {base_set: band, learner: uniform, horizon: 2^44, instance: '{kind: phases, ends: [], losses: [[[0.002, 1], [1, 0.13], [0, 1]]], contexts: 3, policies: thresholds}', key: d7df27342d9e, code: 345bef98e03c}
  - {base_set: band, learner: uniform, horizon: 2^52, instance: '{kind: phases, ends: [], losses: [[[1, 0.116], [0, 0.953], [1, 0]]], contexts: 3, policies: thresholds}', key: d7df27342d9e, code: 345bef98e03c}
  - {base_set: band, learner: uniform, horizon: 2^60, instance: '{kind: phases, ends: [], losses: [[[0, 1], [0.699, 0], [0, 1]]], contexts: 3, policies: thresholds}', key: d7df27342d9e, code: 345bef98e03c}
  - {base_set: band, learner: 'alone:iltcb', horizon: 2^44, instance: '{kind: phases, ends: [], losses: [[[0, 1], [1, 0], [0.002, 0.872]]], contexts: 3, policies: thresholds}', key: 292953dfa802, code: d9c474dd264e}
  - {base_set: band, learner: 'alone:iltcb', horizon: 2^52, instance: '{kind: phases, ends: [], losses: [[[0.061, 1], [1, 0], [0, 0.903]]], contexts: 3, policies: thresholds}', key: 292953dfa802, code: d9c474dd264e}
  - {base_set: band, learner: 'alone:iltcb', horizon: 2^60, instance: '{kind: phases, ends: [], losses: [[[0, 1], [1, 0.055], [0, 1]]], contexts: 3, policies: thresholds}', key: 292953dfa802, code: d9c474dd264e}
  - {base_set: band, learner: 'alone:bistro_plus', horizon: 2^44, instance: gap=0.5, key: ba8a93169a4e, code: 25a9891d326e}
  - {base_set: band, learner: 'alone:bistro_plus', horizon: 2^52, instance: '{kind: phases, ends: [], losses: [[[0.931, 0.027], [1, 0], [1, 0]]], contexts: 3, policies: thresholds}', key: ba8a93169a4e, code: 25a9891d326e}
  - {base_set: band, learner: 'alone:bistro_plus', horizon: 2^60, instance: '{kind: phases, ends: [], losses: [[[0, 1], [0, 1], [0.008, 1]]], contexts: 3, policies: thresholds}', key: ba8a93169a4e, code: 25a9891d326e}
  - {base_set: with a useless base, learner: corral, horizon: 2^44, instance: '{kind: phases, ends: [], losses: [[[1, 0.026], [0.545, 1], [0.654, 0]]], contexts: 3, policies: thresholds}', key: fbdd99db1538, code: 98ba20d3e2ae}
  - {base_set: with a useless base, learner: corral, horizon: 2^52, instance: '{kind: phases, ends: [], losses: [[[0, 0.716], [0.953, 0.01], [0.126, 0.461]]], contexts: 3, policies: thresholds}', key: fbdd99db1538, code: 98ba20d3e2ae}
  - {base_set: with a useless base, learner: corral, horizon: 2^60, instance: '{kind: phases, ends: [], losses: [[[1, 0], [0.361, 1], [1, 0.46]]], contexts: 3, policies: thresholds}', key: fbdd99db1538, code: 98ba20d3e2ae}
  - {base_set: with a useless base, learner: uniform, horizon: 2^44, instance: '{kind: phases, ends: [], losses: [[[1, 0], [1, 0.01], [1, 0.016]]], contexts: 3, policies: thresholds}', key: 18dd4d5e7ed5, code: 07b3549850a9}
  - {base_set: with a useless base, learner: uniform, horizon: 2^52, instance: '{kind: phases, ends: [], losses: [[[1, 0.033], [0.977, 0], [1, 0]]], contexts: 3, policies: thresholds}', key: 18dd4d5e7ed5, code: 07b3549850a9}
  - {base_set: with a useless base, learner: uniform, horizon: 2^60, instance: '{kind: phases, ends: [], losses: [[[1, 0.005], [1, 0], [1, 0.003]]], contexts: 3, policies: thresholds}', key: 18dd4d5e7ed5, code: 07b3549850a9}
  - {base_set: band, learner: corral (eta×0.25), horizon: 2^44, instance: '{kind: phases, ends: [], losses: [[[1, 0], [0.037, 0.955], [0.765, 0]]], contexts: 3, policies: thresholds}', key: 251a4fefe3ae, code: b2064fac1680}
  - {base_set: band, learner: corral (eta×0.25), horizon: 2^52, instance: '{kind: phases, ends: [], losses: [[[0, 0.8], [1, 0.131], [0.066, 0.977]]], contexts: 3, policies: thresholds}', key: 251a4fefe3ae, code: b2064fac1680}
  - {base_set: band, learner: corral (eta×0.25), horizon: 2^60, instance: '{kind: phases, ends: [], losses: [[[0, 0.868], [1, 0], [0, 1]]], contexts: 3, policies: thresholds}', key: 251a4fefe3ae, code: b2064fac1680}
  - {base_set: band, learner: corral (eta×4), horizon: 2^44, instance: '{kind: phases, ends: [], losses: [[[1, 0.169], [0, 1], [0.979, 0.129]]], contexts: 3, policies: thresholds}', key: 20439056f352, code: b2064fac1680}
  - {base_set: band, learner: corral (eta×4), horizon: 2^52, instance: '{kind: phases, ends: [], losses: [[[0.455, 0.566], [1, 0.873], [0.323, 0.449]]], contexts: 3, policies: thresholds}', key: 20439056f352, code: b2064fac1680}
  - {base_set: band, learner: corral (eta×4), horizon: 2^60, instance: '{kind: phases, ends: [], losses: [[[1, 0.078], [0, 1], [0.93, 0]]], contexts: 3, policies: thresholds}', key: 20439056f352, code: b2064fac1680}
