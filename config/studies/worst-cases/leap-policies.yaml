# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: EXP4 and Epoch-Greedy, learner: corral, horizon: 2^18, instance: switch=512 gap=0.25, tolerance: 0.1, checked: 1ad94e, key: f6450ebfcd62, code: 2b2accfdde94}
  - {base_set: EXP4 and Epoch-Greedy, learner: 'alone:exp4', horizon: 2^18, instance: switch=512 gap=0.25, tolerance: 0.1, checked: 0a7c83, key: 344b874d6406, code: f5d308b9df48}
  - {base_set: EXP4 and Epoch-Greedy, learner: 'alone:epoch_greedy', horizon: 2^18, instance: switch=512 gap=0.25, tolerance: 0.1, checked: dfad8c, key: 910082303b15, code: 1e05cdeefaf4}
  - {base_set: 3 bases over policies, learner: corral, horizon: 2^18, instance: switch=512 gap=0.25, tolerance: 0.1, checked: 277b28, key: b934d5c0c7f0, code: 802f3eb58232}
  - {base_set: 3 bases over policies, learner: 'alone:mixed', horizon: 2^18, instance: switch=512 gap=0.25, tolerance: 0.1, checked: 612aeb, key: '303007907663', code: f5d308b9df48}
  - {base_set: 3 bases over policies, learner: 'alone:iltcb', horizon: 2^18, instance: switch=512 gap=0.25, tolerance: 0.1, checked: ac3190, key: d0277a14f821, code: d9c474dd264e}
