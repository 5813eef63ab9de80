# Override a key with, say, `snakemake --cores 8 --config seed=7 preset=quick`.
preset: default
seed: null # a root seed for all studies, in place of each one's own
studies: null # some of the names in config/studies/, in place of all

presets:
  default: {}
  quick: {folder: output/quick, horizons: [64, 128, 256], runs: 2, compiled: false}
  full: {folder: output/full, more_horizons: 2, runs_factor: 2}

# Figures that draw on several studies. The others are declared in their study.
figures:
  headline:
    notebook: regret
    studies: [sqrt-base, slow-base]
    caption: >-
      Worst-case regret over the bait families, with 95% bands, raw slopes and dotted reference
      slopes. Every point is a separate experiment, tuned to its horizon.
    parameters:
      learners: [corral, uniform, exp3, "alone:exp3", "alone:epsilon_greedy"]
      titles: ["A base with √T regret", "A base with T^(2/3) regret"]
  exponents:
    notebook: exponents
    studies: [sqrt-base, slow-base]
    caption: >-
      Fitted against predicted exponents: raw, with the declared logarithms removed, and at half
      and twice each learner's constant.
