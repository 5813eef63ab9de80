title: Regret against the loss range, for Thompson sampling under its true prior
seed: 0
runs: 8
picking_runs: 1
effort_in:
  true prior: {"alone:prior_thompson": 64} # most of its regret comes from a few runs
simulator: leap
horizons: [2^32]
worst_cases: worst-cases/stability-thompson.yaml
loss_ranges: [8, 64, 512]
starved: [always, while_right]

environment: {kind: priors, arms: [8], priors: [2], true_priors: [0], gaps: [2^-17, 2^-16, 2^-15, 2^-14, 2^-13, 2^-12, 2^-11, 2^-10, 2^-9, 2^-2], margins: [2]}

base_sets:
  true prior: [{kind: prior_thompson, from_prior: 0}]
  not retuned: [{kind: exp3, retune: false, mixing: true}]

claims:
  stability-thompson:
    statement: Thompson sampling under its true prior is stable with α = 1/2
    source: paper
    paper: Lemma 22
    note: >-
      It has no constant that depends on ρ, so its slope cannot be the mere result of a tuning. For the same reason it
      has no untuned form to serve as a control, so the control is EXP3 with α = 1.
    checks:
      - {kind: stability, base_set: true prior, learner: "alone:prior_thompson", predicted: 1/2, control: {base_set: not retuned, learner: "alone:exp3"}}

figures: {} # it is drawn in config/figures.yaml
