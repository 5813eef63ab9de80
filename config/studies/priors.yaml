title: Thompson sampling under each of three priors
seed: 0
runs: 8
picking_runs: 1
effort_in:
  if it is true: {"alone:first": 16} # most of its regret comes from a few runs
search: {points: 6, runs: 1}
simulator: leap
horizons: [2^35, 2^43, 2^51]
worst_cases: worst-cases/priors.yaml

environment:
  kind: priors
  arms: [12]
  priors: [3]
  gaps: [1/4, {power: -1/4}, {scale: 4, power: -1/2}]
  margins: [1/2, {power: -1/4}]

base_sets:
  band:
    - {kind: prior_thompson, from_prior: 0, label: first, title: the first prior}
    - {kind: prior_thompson, from_prior: 1, label: second, title: the second prior}
    - {kind: prior_thompson, from_prior: 2, label: third, title: the third prior}
  if it is true: [{kind: prior_thompson, from_prior: 0, label: first, title: the true prior}]
side_sets:
  if it is true: {instances: true=0, learners: ["alone:first"]}

masters:
  corral: {kind: corral, eta: {power: -1/2, times: {M: 1/2, K: -1/2}}}
  uniform: {kind: uniform_exploration}

distinct_rates: true
claims:
  corollary-11:
    statement: One CORRAL over Thompson sampling with M priors has √T regret under each of them, where every single prior has linear regret under another
    source: talk
    slide: selecting correct model automatically
    paper: Corollary 11
    note: The learning rate is the paper's η = √(M/(TK)). The limit for growing T was chosen on a pilot at T = 2^32.
    checks:
      - {kind: level, learner: corral, per: {T: 1/2, ln T: 1}, most: 4, control: "alone:first"}
      - {kind: at_least, learner: "alone:first", predicted: 1, tolerance: 0.02, control: {base_set: if it is true}}
      - {kind: at_least, learner: "alone:second", predicted: 1, tolerance: 0.02}
      - {kind: at_least, learner: "alone:third", predicted: 1, tolerance: 0.02}

figures:
  priors:
    notebook: regret
    caption: >-
      Bayesian regret under the worst of three priors, divided by √T. The three single bases lie on one line, since each is wrong
      under two of the priors.
    parameters: {titles: ["Under the worst prior", "If the true prior were known"], ylabel: Bayesian regret, divide_by: "1/2", slopes: [], share_y: true}
