title: auto and its rivals, on the 15 data sets on which it was tuned
include: shared/bakeoff.yaml
seed: 0
runs: 2
horizons: [6000] # a set with fewer rows is played to its end

environment: {kind: public_data}

figures: {} # it is drawn in config/figures.yaml
