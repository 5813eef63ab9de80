title: auto and its rivals, on 10 worlds of click traffic that took no part in tuning
include: shared/clicks.yaml
seed: 0
runs: 6
horizons: [2^16]

environment:
  kind: clicks
  grid:
    world:
      [rare, additive, thresholds, audiences, shop, wandering, fading, embeddings,
       skewed-1000-late, skewed-10000-late]

figures: {} # the report tabulates it
