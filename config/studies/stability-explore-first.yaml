title: Regret against the loss range, for the Epoch-Greedy of the paper
seed: 0
runs: 16
picking_runs: 1
effort_in: # here the regret comes from rare wrong estimates
  less exploration: {"alone:explore_first": 192}
  never restarted: {"alone:explore_first": 32}
simulator: leap
horizons: [2^40]
worst_cases: worst-cases/stability-explore-first.yaml
loss_ranges: [8, 64, 512] # it learns only while it explores, so starving it always is the worst rule

environment: {kind: iid, contexts: 3, policies: thresholds, gaps: [2^-11, 2^-10, 2^-9, 2^-8, 2^-7, 2^-6, 1/2]}

base_sets: # as in the study stability
  default: [{kind: explore_first}]
  less exploration: &less [{kind: explore_first, scale: 1/256}]
  never restarted: *less
side_sets:
  never restarted: {restarts: false}

claims:
  stability-epoch-greedy:
    statement: Epoch-Greedy is stable with α = 1/3 on i.i.d. data, whether it explores throughout or, as in the paper, first
    source: talk
    slide: assume that a base's regret is at most E[(max 1/p)^α]·R(T)
    paper: Lemma 18
    checks:
      - &first {kind: stability, base_set: default, learner: "alone:explore_first", predicted: 1/3}
      - {<<: *first, base_set: less exploration, control: {base_set: never restarted}}

figures: {} # it is drawn in config/figures.yaml
