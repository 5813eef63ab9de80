# The headline family, with a rival that never ties with the base. A tie is slow to leap over, under a
# master with a large η or a low floor.
environment:
  kind: bait
  grids:
    - {gaps: [1/2], rival: 1}
    - gaps: [1/8, {power: -1/6}, {power: -1/3}, {scale: 2, power: -1/2}]
      baits: [0, {power: 3/4}, {scale: 1/2, power: 1}]
      rival: 1
