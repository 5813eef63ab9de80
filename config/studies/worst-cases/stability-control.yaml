# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: default, learner: 'alone:exp4', horizon: 2^18, instance: switch=0 gap=0.015625, key: 84196cfff121, code: f5d308b9df48}
  - {base_set: less exploration, learner: 'alone:exp4', horizon: 2^18, instance: switch=0 gap=0.015625, key: 4803d5adbbf7, code: f5d308b9df48}
  - {base_set: never restarted, learner: 'alone:exp4', horizon: 2^18, instance: switch=0 gap=0.015625, key: ea24265c1d28, code: f5d308b9df48}
  - {base_set: default, learner: 'alone:exp4 (ρ=4)', horizon: 2^18, instance: switch=0 gap=0.015625 starved=while_right, key: b4b62f8acce8, code: f5d308b9df48}
  - {base_set: default, learner: 'alone:exp4 (ρ=16)', horizon: 2^18, instance: switch=0 gap=0.0625 starved=while_right, key: 488e60278cef, code: f5d308b9df48}
  - {base_set: default, learner: 'alone:exp4 (ρ=64)', horizon: 2^18, instance: switch=0 gap=0.0625, key: 3ef37f71ecc8, code: f5d308b9df48}
  - {base_set: less exploration, learner: 'alone:exp4 (ρ=4)', horizon: 2^18, instance: switch=0 gap=0.015625 starved=while_right, key: 634f2240a9e3, code: f5d308b9df48}
  - {base_set: less exploration, learner: 'alone:exp4 (ρ=16)', horizon: 2^18, instance: switch=0 gap=0.015625, key: 9e48d9f5afe2, code: f5d308b9df48}
  - {base_set: less exploration, learner: 'alone:exp4 (ρ=64)', horizon: 2^18, instance: switch=0 gap=0.0625, key: 0395a7454514, code: f5d308b9df48}
  - {base_set: never restarted, learner: 'alone:exp4 (ρ=4)', horizon: 2^18, instance: switch=0 gap=0.0202631 starved=while_right, point: {switch: 0.0, gap: 0.020263118041422026}, key: 12122e7bd8be, code: f5d308b9df48}
  - {base_set: never restarted, learner: 'alone:exp4 (ρ=16)', horizon: 2^18, instance: switch=0 gap=0.0625 starved=while_right, key: 41eff698c090, code: f5d308b9df48}
  - {base_set: never restarted, learner: 'alone:exp4 (ρ=64)', horizon: 2^18, instance: switch=0 gap=0.0625, key: b8659d8316b0, code: f5d308b9df48}
