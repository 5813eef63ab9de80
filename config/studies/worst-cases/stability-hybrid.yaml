# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: default, learner: 'alone:bistro_plus', horizon: 2^40, instance: switch=0 gap=0.5, tolerance: 0.1, checked: 619f0a, key: 2f6950d61f6c, code: 25a9891d326e}
  - {base_set: less exploration, learner: 'alone:bistro_plus', horizon: 2^40, instance: switch=274877906944 gap=0.5, tolerance: 0.1, checked: '807835', key: 27ff895a1813, code: 25a9891d326e}
  - {base_set: never restarted, learner: 'alone:bistro_plus', horizon: 2^40, instance: switch=0 gap=0.5, tolerance: 0.1, checked: f9346a, key: 8beff5a3ad1a, code: 25a9891d326e}
  - {base_set: default, learner: 'alone:bistro_plus (ρ=8)', horizon: 2^40, instance: switch=0 gap=0.5, tolerance: 0.1, checked: 65b1c7, key: 6c3b404a6ba2, code: 25a9891d326e}
  - {base_set: default, learner: 'alone:bistro_plus (ρ=64)', horizon: 2^40, instance: switch=0 gap=0.5, tolerance: 0.1, checked: 009182, key: c03ac9677c06, code: 25a9891d326e}
  - {base_set: default, learner: 'alone:bistro_plus (ρ=512)', horizon: 2^40, instance: switch=0 gap=0.5 starved=while_right, tolerance: 0.1, checked: 61f52e, key: aae9dcb95f98, code: 25a9891d326e}
  - {base_set: less exploration, learner: 'alone:bistro_plus (ρ=8)', horizon: 2^40, instance: switch=274877906944 gap=0.5, tolerance: 0.1, checked: 6db0f1, key: 228bef4daa43, code: 25a9891d326e}
  - {base_set: less exploration, learner: 'alone:bistro_plus (ρ=64)', horizon: 2^40, instance: switch=274877906944 gap=0.5 starved=late, tolerance: 0.1, checked: 995a48, key: 21488c67d7d1, code: 25a9891d326e}
  - {base_set: less exploration, learner: 'alone:bistro_plus (ρ=512)', horizon: 2^40, instance: switch=274877906944 gap=0.5, tolerance: 0.1, checked: ff66b8, key: ff937386b1c8, code: 25a9891d326e}
  - {base_set: never restarted, learner: 'alone:bistro_plus (ρ=8)', horizon: 2^40, instance: switch=0 gap=0.176777, point: {switch: 0.0, gap: 0.1767766952966369}, tolerance: 0.1, checked: 4d2b9b, key: efd7749ed675, code: 25a9891d326e}
  - {base_set: never restarted, learner: 'alone:bistro_plus (ρ=64)', horizon: 2^40, instance: switch=0 gap=0.297302 starved=while_right, point: {switch: 0.0, gap: 0.29730177875068026}, tolerance: 0.1, checked: 89f0ca, key: 187da4e0a138, code: 25a9891d326e}
  - {base_set: never restarted, learner: 'alone:bistro_plus (ρ=512)', horizon: 2^40, instance: switch=0 gap=0.297302, point: {switch: 0.0, gap: 0.29730177875068026}, tolerance: 0.1, checked: '936770', key: ea578113604f, code: 25a9891d326e}
