# The headline family: baits of every length at the largest gap, and a few baits at smaller gaps.
environment:
  kind: bait
  grids:
    - {gaps: [1/2], rival: 0.5}
    - gaps: [1/2, 1/8, {power: -1/6}, {power: -1/3}, {scale: 2, power: -1/2}]
      baits: [0, {power: 3/4}, {scale: 1/2, power: 1}]
      rival: 1
