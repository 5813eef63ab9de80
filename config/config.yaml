# Override a key with, say, `snakemake --cores 8 --config seed=7 preset=quick`.
preset: default
seed: null # a root seed for all studies, in place of each one's own
studies: null # some of the names in config/studies/, in place of all
play: default # or all, or none

# The default run plays these studies of the talk. It restores any other whose tracked tables are current.
always_played:
  - sqrt-base # the headline
  - uniform-restarts
  - taper
  - slow-base
  - example # starvation
  - contextual-iid # the application table
  - contextual-hybrid
  - hybrid-tight
  - other-masters
  - impossible
  - impossible-alone
  - exp3-floor
  - mirror-maps
  - increasing-rate
  - theorem-terms
  - stability
  - stability-hybrid
  - easy-and-robust
  - priors

# A study that runs its own classes is played at every call. These classes read nothing but the package, so
# a stamp can vouch for their tables.
self_contained: [clicks, clicks-sealed, delay]

# These run only when `studies` names them, or when one of their files is a target.
on_request:
  # They judge no claim, and feed no figure of the article.
  - clicks
  - contextual-bait
  - delay
  - digits
  - easy
  - greedy-grid
  - linear
  - masters-bait
  - masters-digits
  - masters-hybrid
  - masters-stochastic
  - restarts
  - skip-check-long
  - stability-relaxations
  - ucb-or-linucb
  # Their claims are our own. They fail, or these horizons cannot decide them.
  - misspecified
  - model-selection
  - pareto-slow
  - pareto-sqrt

presets: # quick.yaml has one more
  default: {}
  full: {folder: output/full, more_horizons: 2, runs_factor: 2}
