# The worst instance that was found for each learner and horizon. Runs and searches write this file.
# key names the learner's options and its family, and code its source. Delete a row to search anew.
searches: 0
cases:
  - {base_set: default, learner: 'alone:iltcb', horizon: 2^40, instance: gap=0.0371627, point: {gap: 0.03716272234383503}, tolerance: 0.1, checked: '699201', key: 0dbc7e0e59f0, code: d9c474dd264e}
  - {base_set: default, learner: 'alone:epoch_greedy', horizon: 2^40, instance: gap=0.5, tolerance: 0.1, checked: ed2218, key: 850237a4f521, code: 1e05cdeefaf4}
  - {base_set: less exploration, learner: 'alone:iltcb', horizon: 2^40, instance: gap=9.07294e-06, point: {gap: 9.072936763201767e-06}, tolerance: 0.1, checked: ebf622, key: faf3bbf45346, code: d9c474dd264e}
  - {base_set: less exploration, learner: 'alone:epoch_greedy', horizon: 2^40, instance: gap=0.000345266, point: {gap: 0.0003452660991177674}, tolerance: 0.1, checked: fc67a6, key: 893346bda044, code: 1e05cdeefaf4}
  - {base_set: never restarted, learner: 'alone:iltcb', horizon: 2^40, instance: gap=5.3948e-06, point: {gap: 5.394800476384637e-06}, tolerance: 0.1, checked: 0894c8, key: 9b435e5140af, code: d9c474dd264e}
  - {base_set: never restarted, learner: 'alone:epoch_greedy', horizon: 2^40, instance: gap=0.000345266, point: {gap: 0.0003452660991177674}, tolerance: 0.1, checked: 751a9d, key: c6683f17383c, code: 1e05cdeefaf4}
  - {base_set: default, learner: 'alone:iltcb (ρ=8)', horizon: 2^40, instance: gap=0.0371627 starved=while_right, point: {gap: 0.03716272234383503}, tolerance: 0.1, checked: 96d48c, key: 2ac9ba1a5b3a, code: d9c474dd264e}
  - {base_set: default, learner: 'alone:iltcb (ρ=64)', horizon: 2^40, instance: gap=0.0371627 starved=while_right, point: {gap: 0.03716272234383503}, tolerance: 0.1, checked: c39a6d, key: 1722f5701c5d, code: d9c474dd264e}
  - {base_set: default, learner: 'alone:iltcb (ρ=512)', horizon: 2^40, instance: gap=0.0371627, point: {gap: 0.03716272234383503}, tolerance: 0.1, checked: edebc8, key: a58465e9620b, code: d9c474dd264e}
  - {base_set: default, learner: 'alone:epoch_greedy (ρ=8)', horizon: 2^40, instance: gap=0.5, tolerance: 0.1, checked: d35fe0, key: 200c4b3c90c7, code: 1e05cdeefaf4}
  - {base_set: default, learner: 'alone:epoch_greedy (ρ=64)', horizon: 2^40, instance: gap=0.5, tolerance: 0.1, checked: f90562, key: 167e10ccdb5e, code: 1e05cdeefaf4}
  - {base_set: default, learner: 'alone:epoch_greedy (ρ=512)', horizon: 2^40, instance: gap=0.5, tolerance: 0.1, checked: de052f, key: 3189a3e6da12, code: 1e05cdeefaf4}
  - {base_set: less exploration, learner: 'alone:iltcb (ρ=8)', horizon: 2^40, instance: gap=1.52588e-05, tolerance: 0.1, checked: 443a28, key: 8de2fc36076a, code: d9c474dd264e}
  - {base_set: less exploration, learner: 'alone:iltcb (ρ=64)', horizon: 2^40, instance: gap=4.31583e-05, point: {gap: 4.315826238972087e-05}, tolerance: 0.1, checked: d39d81, key: a03729612cf8, code: d9c474dd264e}
  - {base_set: less exploration, learner: 'alone:iltcb (ρ=512)', horizon: 2^40, instance: gap=0.00012207, tolerance: 0.1, checked: 55b2b4, key: 087a41a98520, code: d9c474dd264e}
  - {base_set: less exploration, learner: 'alone:epoch_greedy (ρ=8)', horizon: 2^40, instance: gap=0.000580667, point: {gap: 0.0005806672393206435}, tolerance: 0.1, checked: 0f828a, key: 681f22829c05, code: 1e05cdeefaf4}
  - {base_set: less exploration, learner: 'alone:epoch_greedy (ρ=64)', horizon: 2^40, instance: gap=0.00126644, point: {gap: 0.0012664442291690989}, tolerance: 0.1, checked: 456b86, key: 01805ffe8e2c, code: 1e05cdeefaf4}
  - {base_set: less exploration, learner: 'alone:epoch_greedy (ρ=512)', horizon: 2^40, instance: gap=0.00164237 starved=while_right, point: {gap: 0.0016423749701459955}, tolerance: 0.1, checked: 68a1ff, key: ffdb93413005, code: 1e05cdeefaf4}
  - {base_set: never restarted, learner: 'alone:iltcb (ρ=8)', horizon: 2^40, instance: gap=0.00012207, tolerance: 0.1, checked: '296666', key: 1c38adf9c9bb, code: d9c474dd264e}
  - {base_set: never restarted, learner: 'alone:iltcb (ρ=64)', horizon: 2^40, instance: gap=0.000976562, tolerance: 0.1, checked: df5cc5, key: a800360963d2, code: d9c474dd264e}
  - {base_set: never restarted, learner: 'alone:iltcb (ρ=512)', horizon: 2^40, instance: gap=0.00126644, point: {gap: 0.0012664442291690989}, tolerance: 0.1, checked: 30e1f3, key: f9a2f57012dd, code: d9c474dd264e}
  - {base_set: never restarted, learner: 'alone:epoch_greedy (ρ=8)', horizon: 2^40, instance: gap=0.000976562 starved=while_right, tolerance: 0.1, checked: f66994, key: 98d919471508, code: 1e05cdeefaf4}
  - {base_set: never restarted, learner: 'alone:epoch_greedy (ρ=64)', horizon: 2^40, instance: gap=0.00276213 starved=while_right, point: {gap: 0.002762134449796388}, tolerance: 0.1, checked: 1acb06, key: 97f4900747af, code: 1e05cdeefaf4}
  - {base_set: never restarted, learner: 'alone:epoch_greedy (ρ=512)', horizon: 2^40, instance: gap=0.0078125, tolerance: 0.1, checked: 483db0, key: f0e8af2f56f9, code: 1e05cdeefaf4}
