# A smaller bait family, for studies that play every round.
environment:
  kind: bait
  grids:
    - {gaps: [1/4, 1/16, {scale: 2, power: -1/2}], rival: 0.5}
    - {gaps: [1/4], rival: 0.75, baits: [0]} # here exploring the rival is what costs
