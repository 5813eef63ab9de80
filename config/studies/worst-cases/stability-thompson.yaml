# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: true prior, learner: 'alone:prior_thompson', horizon: 2^32, instance: arms=8 priors=2 true=0 gap=1.52588e-05 margin=2, tolerance: 0.1, checked: f96465, key: c8e94857416b, code: 6b689d6a4137}
  - {base_set: not retuned, learner: 'alone:exp3', horizon: 2^32, instance: arms=8 priors=2 true=0 gap=0.25 margin=2, tolerance: 0.1, checked: c29ba9, key: 57d04c15b3fc, code: 2b23a796109b}
  - {base_set: true prior, learner: 'alone:prior_thompson (ρ=8)', horizon: 2^32, instance: arms=8 priors=2 true=0 gap=3.05176e-05 margin=2, tolerance: 0.1, checked: f37a22, key: 655e14dd7115, code: 6b689d6a4137}
  - {base_set: true prior, learner: 'alone:prior_thompson (ρ=64)', horizon: 2^32, instance: arms=8 priors=2 true=0 gap=0.00012207 margin=2, tolerance: 0.1, checked: 467d6e, key: 7c77671a3a1c, code: 6b689d6a4137}
  - {base_set: true prior, learner: 'alone:prior_thompson (ρ=512)', horizon: 2^32, instance: arms=8 priors=2 true=0 gap=0.000244141 margin=2, tolerance: 0.1, checked: 1dade3, key: f13ba96c266c, code: 6b689d6a4137}
  - {base_set: not retuned, learner: 'alone:exp3 (ρ=8)', horizon: 2^32, instance: arms=8 priors=2 true=0 gap=0.25 margin=2, tolerance: 0.1, checked: 2862c0, key: 07c4a2de4bab, code: 2b23a796109b}
  - {base_set: not retuned, learner: 'alone:exp3 (ρ=64)', horizon: 2^32, instance: arms=8 priors=2 true=0 gap=0.25 margin=2, tolerance: 0.1, checked: ca816c, key: 994c255479d5, code: 2b23a796109b}
  - {base_set: not retuned, learner: 'alone:exp3 (ρ=512)', horizon: 2^32, instance: arms=8 priors=2 true=0 gap=0.25 margin=2 starved=while_right, tolerance: 0.1, checked: '970662', key: e8ca510ce21a, code: 2b23a796109b}
