# The learners of both studies of click traffic. A rival plays every tuning, and is scored in each
# run by the tuning that did best in the other runs of that world.
paired: true
every_instance: true

base_sets:
  auto: [{kind: "shared/click_learners.py:Served", label: auto}]
  Thompson sampling:
    - {kind: "shared/click_learners.py:Thompson", label: thompson, grid: {weight: [1, 3, 10], memory: [1e18, 15000]}}
  LinUCB:
    - {kind: "shared/click_learners.py:LinUcb", label: linucb, grid: {alpha: [0.02, 0.06, 0.12, 0.2, 0.35], ridge: [1, 300]}}
