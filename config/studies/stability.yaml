title: Regret against the loss range, for ILOVETOCONBANDITS and Epoch-Greedy
seed: 0
runs: 8
picking_runs: 1
search: {points: 4, runs: 1}
effort: {"alone:iltcb": 8, "alone:epoch_greedy": 8}
effort_in: # here the regret comes from rare wrong estimates
  less exploration: {"alone:iltcb": 96, "alone:epoch_greedy": 192}
simulator: leap
horizons: [2^40]
worst_cases: worst-cases/stability.yaml
loss_ranges: [8, 64, 512]
starved: [always, while_right]

environment:
  kind: iid
  contexts: 3
  policies: thresholds
  gaps: [2^-19, 2^-16, 2^-13, 2^-10, 2^-7, 2^-4, 1/2]

# At its default, each base's regret is that of its forced exploration, whose slope in ρ is set by
# its tuning. With far less exploration, the regret comes from wrong estimates instead.
base_sets:
  default: [{kind: iltcb, psi: 1}, {kind: epoch_greedy}]
  less exploration:
    - &iltcb {kind: iltcb, psi: 1, scale: 1/64}
    - &epoch {kind: epoch_greedy, scale: 64}
  never restarted: [*iltcb, *epoch]
side_sets:
  never restarted: {restarts: false}

claims:
  stability-iltcb:
    statement: ILOVETOCONBANDITS is stable with α = 1/2, on i.i.d. data
    source: talk
    slide: &slide assume that a base's regret is at most E[(max 1/p)^α]·R(T)
    paper: Lemma 16
    checks:
      - &first {kind: stability, base_set: default, learner: "alone:iltcb", predicted: 1/2}
      - {<<: *first, base_set: less exploration, control: {base_set: never restarted}}
  stability-epoch-greedy:
    statement: Epoch-Greedy is stable with α = 1/3 on i.i.d. data, whether it explores throughout or, as in the paper, first
    source: talk
    slide: *slide
    paper: Lemma 18
    checks:
      - &second {kind: stability, base_set: default, learner: "alone:epoch_greedy", predicted: 1/3}
      - {<<: *second, base_set: less exploration, control: {base_set: never restarted}}

figures: {} # it is drawn in config/figures.yaml
