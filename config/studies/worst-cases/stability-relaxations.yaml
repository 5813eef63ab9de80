# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: default, learner: 'alone:bistro', horizon: 2^21, instance: switch=0 gap=0.5, key: fc497b2bd135, code: da242a160421}
  - {base_set: default, learner: 'alone:bistro (ρ=2)', horizon: 2^21, instance: switch=0 gap=0.5 starved=late, key: 728662b1a8fe, code: da242a160421}
  - {base_set: default, learner: 'alone:bistro (ρ=4)', horizon: 2^21, instance: switch=0 gap=0.5 starved=late, key: 3550b9754253, code: da242a160421}
  - {base_set: never restarted, learner: 'alone:exp4 (ρ=2)', horizon: 2^21, instance: switch=0 gap=0.03125, key: 5fab03c52972, code: f5d308b9df48}
  - {base_set: never restarted, learner: 'alone:exp4 (ρ=4)', horizon: 2^21, instance: switch=0 gap=0.03125, key: 0ed85aac0d85, code: f5d308b9df48}
