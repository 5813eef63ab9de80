title: auto and its rivals, on 14 data sets that took no part in tuning
include: shared/bakeoff.yaml
seed: 0
runs: 8
horizons: [2^14] # every set is played to its end

environment:
  kind: public_data
  sets:
    [ada, digits, german, grid, maternal, skillcraft, vowel, airfoil, casp, compactiv,
     puma-noisy, wizmir-noisy, digits-shift, insurance-shift]

figures: {} # it is drawn in config/figures.yaml
