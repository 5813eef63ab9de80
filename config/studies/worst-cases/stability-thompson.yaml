# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: true prior, learner: 'alone:prior_thompson', horizon: 2^32, instance: arms=8 priors=2 true=0 gap=1.52588e-05 margin=2, tolerance: 0.1, checked: 3c31ac, key: c8e94857416b, code: 3f9a8e73da8c}
  - {base_set: not retuned, learner: 'alone:exp3', horizon: 2^32, instance: arms=8 priors=2 true=0 gap=0.25 margin=2, tolerance: 0.1, checked: 870dd5, key: 57d04c15b3fc, code: d1f05874b394}
  - {base_set: true prior, learner: 'alone:prior_thompson (ρ=8)', horizon: 2^32, instance: arms=8 priors=2 true=0 gap=3.05176e-05 margin=2, tolerance: 0.1, checked: f16552, key: 655e14dd7115, code: 3f9a8e73da8c}
  - {base_set: true prior, learner: 'alone:prior_thompson (ρ=64)', horizon: 2^32, instance: arms=8 priors=2 true=0 gap=0.00012207 margin=2, tolerance: 0.1, checked: 9ddc46, key: 7c77671a3a1c, code: 3f9a8e73da8c}
  - {base_set: true prior, learner: 'alone:prior_thompson (ρ=512)', horizon: 2^32, instance: arms=8 priors=2 true=0 gap=0.000244141 margin=2, tolerance: 0.1, checked: d9aa6f, key: f13ba96c266c, code: 3f9a8e73da8c}
  - {base_set: not retuned, learner: 'alone:exp3 (ρ=8)', horizon: 2^32, instance: arms=8 priors=2 true=0 gap=0.25 margin=2, tolerance: 0.1, checked: a0053f, key: 07c4a2de4bab, code: d1f05874b394}
  - {base_set: not retuned, learner: 'alone:exp3 (ρ=64)', horizon: 2^32, instance: arms=8 priors=2 true=0 gap=0.25 margin=2, tolerance: 0.1, checked: edf071, key: 994c255479d5, code: d1f05874b394}
  - {base_set: not retuned, learner: 'alone:exp3 (ρ=512)', horizon: 2^32, instance: arms=8 priors=2 true=0 gap=0.25 margin=2 starved=while_right, tolerance: 0.1, checked: '278521', key: e8ca510ce21a, code: d1f05874b394}
