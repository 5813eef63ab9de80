title: auto and its rivals, on the 12 worlds of click traffic on which it was tuned
include: shared/clicks.yaml
seed: 0
runs: 4
horizons: [2^16]

environment:
  kind: clicks
  grid:
    world:
      [flat, many-arms, useless-features, segments, logistic, abrupt, swinging, news, news-ids,
       revenue, flat-1000-late, flat-10000-late]

figures: {} # the report tabulates it
