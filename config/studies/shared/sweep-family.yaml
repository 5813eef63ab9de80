# The adversary, for a sweep of a master's constant. The baits' rival never ties with the base, since a tie
# is slow to leap over under a large η or a low floor. The ties are for the η of eta-slow.
environment:
  kind: worst_phases
  arms: 3
  phases: 3
  budget: 0.2
  beside:
    - kind: bait
      grids:
        - {gaps: [1/2], rival: 1}
        - gaps: [1/8, {power: -1/6}, {power: -1/3}, {scale: 2, power: -1/2}]
          baits: [0, {power: 3/4}, {scale: 1/2, power: 1}]
          rival: 1
    - {kind: ties, rates: [2^-27, 2^-23, 2^-19]}
