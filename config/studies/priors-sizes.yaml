title: Corollary 11 against the numbers of priors and of arms
seed: 0
runs: 2 # they hardly vary, and each size has one instance, so both measure it
simulator: leap
horizons: [2^32]
every_instance: true

environment: {kind: priors, arms: [64, 128, 256], priors: [4, 16, 32, 64], true_priors: [0], gaps: [1/4], margins: [1/2]}

base_sets:
  by priors: &band [{kind: prior_thompson, from_prior: each}]
  by arms: *band
side_sets:
  by priors: {instances: arms=128}
  by arms: {instances: priors=4}

masters:
  corral: {kind: corral, eta: {power: -1/2, times: {M: 1/2, K: -1/2}}}

claims:
  corollary-11:
    statement: One CORRAL over Thompson sampling with M priors has √T regret under each of them, where every single prior has linear regret under another
    source: talk
    slide: selecting correct model automatically
    paper: Corollary 11
    checks:
      - {kind: at_most, base_set: by priors, learner: corral, against: priors, over: [16, 64], predicted: 1/2, tolerance: 0.1}
      - {kind: at_most, base_set: by arms, learner: corral, against: arms, predicted: 1/2, tolerance: 0.1}

figures: {} # it is drawn in the shared figures of config.yaml
