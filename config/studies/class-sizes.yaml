title: Corollaries 8 and 9 against the numbers of arms and of policies
seed: 0
runs: 4
simulator: leap
horizons: [2^59]
worst_cases: worst-cases/class-sizes.yaml
every_instance: true

# A class of all maps has ln N = contexts · ln K.
environment: {kind: cells, arms: [2, 12, 40], contexts: [4, 64, 320], gaps: [1/2], decoys: [0, {scale: 3/16, power: 1}]}

base_sets:
  "two bases, by K": &two [&iltcb {kind: iltcb, psi: 1}, {kind: bistro_plus}]
  "two bases, by ln N": *two
  "two bases on hybrid data, by ln N": *two
  "small class, by K": &few [{kind: exp4, mixing: true}, *iltcb, &first {kind: explore_first}]
  "small class, by ln N": *few
  "medium class, by K": &more [&exp4 {kind: exp4, mixing: true, cells: 2}, *iltcb, *first]
  "medium class, by ln N": *more
  "large class, by K": &most [*exp4, {kind: iltcb, psi: 1, cells: 2}, *first]
  "large class, by ln N": *most
side_sets:
  "two bases, by K": {instances: contexts=4 decoy=0, learners: [corral, "alone:bistro_plus"]}
  "two bases, by ln N": &policies {instances: arms=2 decoy=0}
  "two bases on hybrid data, by ln N": {instances: arms=2}
  "small class, by K": &arms {instances: contexts=4 decoy=0}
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
    statement: At the paper's η, CORRAL over ILOVETOCONBANDITS and BISTRO+ stays within √(KT ln N) on i.i.d. data and (KT)^(3/4)·√(ln N) on hybrid data, as the arms and policies grow
    source: paper
    paper: Corollary 8
    note: >-
      This claim tests the corollary as the numbers of arms and policies grow, and corral-iid and corral-hybrid test it
      as T grows. Here ln N is the number of contexts times ln K. Each limit on regret was chosen at the smallest size
      of a pilot at T = 2^60.
    checks:
      - &iid {kind: level, base_set: "two bases, by ln N", learner: corral, per: {T: 1/2, ln T: 1, arms: 1/2, contexts: 1/2, ln arms: 1/2}, most: 2}
      - {<<: *iid, base_set: "two bases, by K", control: "alone:bistro_plus"}
      - {<<: *iid, base_set: "two bases on hybrid data, by ln N", per: {T: 3/4, ln T: 1/2, arms: 3/4, contexts: 1/2, ln arms: 1/2}}
  corollary-9:
    statement: One CORRAL over three nested classes has √T against the small one on adversarial losses, and on i.i.d. data √T against the medium one and T^(3/4) against the large one
    source: talk
    slide: exploiting easy environments while keeping worst case robustness
    paper: Corollary 9
    note: The limits for growing K and ln N were chosen at the smallest size of a pilot at T = 2^60.
    checks:
      - &small {<<: *iid, base_set: "small class, by K", most: 1}
      - {<<: *small, base_set: "small class, by ln N"}
      - &medium {<<: *small, base_set: "medium class, by K", per: {T: 1/2, ln T: 1, arms: 1/2, contexts: 1, ln arms: 1/2}}
      - {<<: *medium, base_set: "medium class, by ln N"}
      - &large {<<: *iid, base_set: "large class, by K", per: {T: 3/4, ln T: 5/4, arms: 1/2, contexts: 3/4, ln arms: 1/2}, most: 1/4}
      - {<<: *large, base_set: "large class, by ln N"}

figures: {} # it is drawn in config/figures.yaml
