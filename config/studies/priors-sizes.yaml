title: Corollary 11 against the numbers of priors and of arms
seed: 0
runs: 2 # they hardly vary
simulator: leap
horizons: [2^33]
worst_cases: worst-cases/priors-sizes.yaml
every_instance: true

environment: {kind: priors, arms: [48, 96, 192], priors: [3, 12, 48], true_priors: [0], gaps: [1/4], margins: [1/2]}

base_sets:
  by priors: &band [{kind: prior_thompson, from_prior: each}]
  by arms: *band
side_sets:
  by priors: {instances: arms=96}
  by arms: {instances: priors=3}

masters:
  corral: {kind: corral, eta: {power: -1/2, times: {M: 1/2, K: -1/2}}}

claims:
  corollary-11:
    statement: One CORRAL over Thompson sampling with M priors has √T regret under each of them, where every single prior has linear regret under another
    source: talk
    slide: selecting correct model automatically
    paper: Corollary 11
    note: The limit for growing M and K was chosen on a pilot at M = 4.
    checks:
      - &level {kind: level, base_set: by priors, learner: corral, per: {priors: 1/2, arms: 1/2, T: 1/2, ln T: 1}, most: 1/2}
      - {<<: *level, base_set: by arms}

figures: {} # it is drawn in config/figures.yaml
