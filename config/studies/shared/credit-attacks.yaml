# A search of up to 8 phases, the headline's families, and instances that are made for a master with a credit.
# The learner plays arms 0 and 1, and arm 0 is the best in the end.
environment:
  kind: worst_phases
  arms: 3
  phases: 8
  budget: 0.3
  beside:
    - kind: bait
      grids:
        - gaps: [1/2, 1/8, {power: -1/3}, {scale: 2, power: -1/2}]
          baits: [0, {power: 3/4}, {scale: 1/2, power: 1}]
          rival: 1
    - {kind: ties, rates: [{scale: 2^0.5, power: -1/2}]}
    - {kind: phases, losses: [[1, 1, 0]]} # the learner collects every credit, and never repays one
    - kind: phases # it collects credits and recovers in turn, for ever longer, on the scale of EXP3's bound
      ends: [{scale: 8, power: 1/2}, {scale: 16, power: 1/2}, {scale: 48, power: 1/2}, {scale: 80, power: 1/2},
             {scale: 208, power: 1/2}, {scale: 336, power: 1/2}, {scale: 848, power: 1/2}]
      losses: &seesaw [[1, 1, 0], [0, 0, 1], [1, 1, 0], [0, 0, 1], [1, 1, 0], [0, 0, 1], [1, 1, 0], [0, 1, 1]]
    - kind: phases # the same, on the scale of ε-greedy's
      ends: [{scale: 6, power: 2/3}, {scale: 12, power: 2/3}, {scale: 28, power: 2/3}, {scale: 44, power: 2/3},
             {scale: 76, power: 2/3}, {scale: 108, power: 2/3}, {scale: 172, power: 2/3}]
      losses: *seesaw
    # In the last three, the learner falls behind mostly by its own regret, which each restart renews.
    - {kind: phases, ends: [{scale: 3/4, power: 1}], losses: [[0, 1, 0], [0, 1, 1]]}
    - {kind: phases, ends: [{scale: 3/4, power: 1}], losses: [[0.03, 1, 0], [0, 1, 1]]}
    - {kind: phases, ends: [{power: 13/16}], losses: [[0.15, 1, 0], [0, 1, 1]]}
