title: Corollaries 8 and 9 against the numbers of arms and of policies
seed: 0
runs: 4 # where a size has two instances, half pick the worse and half measure it
simulator: leap
horizons: [2^60]
every_instance: true

# A class of all maps has ln N = contexts · ln K.
environment: {kind: cells, arms: [2, 8, 16, 32], contexts: [4, 32, 128, 512], gaps: [1/2], decoys: [0, {scale: 3/16, power: 1}]}

base_sets:
  "two bases, by K": &two [&iltcb {kind: iltcb, psi: 1}, {kind: bistro_plus}]
  "two bases, by ln N": *two
  "two bases on hybrid data, by ln N": *two
  "small class, by K": &small [{kind: exp4, mixing: true}, *iltcb, &first {kind: explore_first}]
  "small class, by ln N": *small
  "medium class, by K": &medium [&exp4 {kind: exp4, mixing: true, cells: 2}, *iltcb, *first]
  "medium class, by ln N": *medium
  "large class, by K": &large [*exp4, {kind: iltcb, psi: 1, cells: 2}, *first]
  "large class, by ln N": *large
side_sets:
  "two bases, by K": &arms {instances: contexts=4 decoy=0}
  "two bases, by ln N": &policies {instances: arms=2 decoy=0}
  "two bases on hybrid data, by ln N": {instances: arms=2}
  "small class, by K": *arms
  "small class, by ln N": *policies
  "medium class, by K": *arms
  "medium class, by ln N": *policies
  "large class, by K": *arms
  "large class, by ln N": *policies
alone: false

masters:
  corral: {kind: corral, eta: {power: -1/2, times: {K: -1/2, ln N: -1/2}}}

claims:
  corollary-8:
    statement: At the paper's η, one CORRAL over ILOVETOCONBANDITS and BISTRO+ has √(KT ln N) on i.i.d. data, and at most T^(3/4) on hybrid data
    source: paper
    paper: Corollary 8
    checks:
      - &by-k {kind: at_most, base_set: "two bases, by K", learner: corral, against: arms, over: [8, 32], predicted: 1/2, log_power: 1/2, tolerance: 0.1}
      - &by-n {kind: at_most, base_set: "two bases, by ln N", learner: corral, against: contexts, over: [32, 512], predicted: 1/2, tolerance: 0.1}
      - {<<: *by-n, base_set: "two bases on hybrid data, by ln N"}
  corollary-9:
    statement: One CORRAL over three nested classes has √T against the small one on adversarial losses, and on i.i.d. data √T against the medium one and T^(3/4) against the large one
    source: talk
    slide: exploiting easy environments while keeping worst case robustness
    paper: Corollary 9
    note: Every ln N is in proportion to ln K, which gives the slopes in K their log power of 1/2.
    checks:
      - {<<: *by-k, base_set: "small class, by K"}
      - {<<: *by-n, base_set: "small class, by ln N"}
      - {<<: *by-k, base_set: "medium class, by K"}
      - {<<: *by-n, base_set: "medium class, by ln N", predicted: 1}
      - {<<: *by-k, base_set: "large class, by K"}
      - {<<: *by-n, base_set: "large class, by ln N", predicted: 3/4}

figures: {} # it is drawn in the shared figures of config.yaml
