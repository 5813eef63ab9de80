# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: default, learner: 'alone:explore_first', horizon: 2^40, instance: gap=0.5, tolerance: 0.1, checked: d63b41, key: 84c8444b896c, code: df7f00a7359a}
  - {base_set: less exploration, learner: 'alone:explore_first', horizon: 2^40, instance: gap=0.000488281, tolerance: 0.1, checked: 2911c8, key: 178026ea716b, code: df7f00a7359a}
  - {base_set: never restarted, learner: 'alone:explore_first', horizon: 2^40, instance: gap=0.000488281, tolerance: 0.1, checked: 74572e, key: 61dade4aabe6, code: df7f00a7359a}
  - {base_set: default, learner: 'alone:explore_first (ρ=8)', horizon: 2^40, instance: gap=0.5, tolerance: 0.1, checked: ed603e, key: a20ab672563e, code: df7f00a7359a}
  - {base_set: default, learner: 'alone:explore_first (ρ=64)', horizon: 2^40, instance: gap=0.5, tolerance: 0.1, checked: 9e7def, key: eebd5b4ad2f3, code: df7f00a7359a}
  - {base_set: default, learner: 'alone:explore_first (ρ=512)', horizon: 2^40, instance: gap=0.5, tolerance: 0.1, checked: 26bf24, key: 2066c6f6c39c, code: df7f00a7359a}
  - {base_set: less exploration, learner: 'alone:explore_first (ρ=8)', horizon: 2^40, instance: gap=0.000976562, tolerance: 0.1, checked: 64f8de, key: da0f82e05885, code: df7f00a7359a}
  - {base_set: less exploration, learner: 'alone:explore_first (ρ=64)', horizon: 2^40, instance: gap=0.00195312, tolerance: 0.1, checked: 8d3ce6, key: 3bbc77ffc834, code: df7f00a7359a}
  - {base_set: less exploration, learner: 'alone:explore_first (ρ=512)', horizon: 2^40, instance: gap=0.00390625, tolerance: 0.1, checked: a1df72, key: a7f280028e5f, code: df7f00a7359a}
  - {base_set: never restarted, learner: 'alone:explore_first (ρ=8)', horizon: 2^40, instance: gap=0.000976562, tolerance: 0.1, checked: 419f38, key: a4404c974d97, code: df7f00a7359a}
  - {base_set: never restarted, learner: 'alone:explore_first (ρ=64)', horizon: 2^40, instance: gap=0.00390625, tolerance: 0.1, checked: ac7843, key: a173ac15e8db, code: df7f00a7359a}
  - {base_set: never restarted, learner: 'alone:explore_first (ρ=512)', horizon: 2^40, instance: gap=0.0078125, tolerance: 0.1, checked: 3db41b, key: 6131b4fbb108, code: df7f00a7359a}
