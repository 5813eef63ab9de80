# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: M = 8, learner: corral, horizon: 2^40, instance: bait=1805811301 gap=0.5 rival=1, point: {bait: 1805811301.4191697, gap: 0.5, rival: 1.0}, tuning: {eta: 1.3487e-06}, tolerance: 0.1, checked: e1b842, key: c234fa4c6f7e, code: 58584e491107}
  - {base_set: M = 8, learner: blind, horizon: 2^40, instance: bait=1805811301 gap=0.5 rival=1, point: {bait: 1805811301.4191697, gap: 0.5, rival: 1.0}, tolerance: 0.1, checked: 245c01, key: 657db919aaae, code: 58584e491107}
  - {base_set: M = 16, learner: corral, horizon: 2^40, instance: bait=2553802834 gap=0.5 rival=1, tuning: {eta: 1.90735e-06}, tolerance: 0.1, checked: e49fec, key: 0afa4e23f804, code: 58584e491107}
  - {base_set: M = 16, learner: blind, horizon: 2^40, instance: bait=1805811301 gap=0.5 rival=1, point: {bait: 1805811301.4191697, gap: 0.5, rival: 1.0}, tolerance: 0.1, checked: 2b9d8b, key: eafa72fb701c, code: 58584e491107}
  - {base_set: M = 32, learner: corral, horizon: 2^40, instance: bait=2553802834 gap=0.5 rival=1, tuning: {eta: 2.6974e-06}, tolerance: 0.1, checked: '256050', key: 63cea8e97be3, code: 58584e491107}
  - {base_set: M = 32, learner: blind, horizon: 2^40, instance: bait=1073741824 gap=0.5 rival=1, tolerance: 0.1, checked: 954d1f, key: 793632912b68, code: 58584e491107}
  - {base_set: M = 64, learner: corral, horizon: 2^40, instance: bait=6074001000 gap=0.5 rival=1, tuning: {eta: 3.8147e-06}, tolerance: 0.1, checked: e5cb46, key: f25cb3b82414, code: 58584e491107}
  - {base_set: M = 64, learner: blind, horizon: 2^40, instance: bait=1073741824 gap=0.5 rival=1, tolerance: 0.1, checked: 4feabc, key: 3d9c5d22ae50, code: 58584e491107}
