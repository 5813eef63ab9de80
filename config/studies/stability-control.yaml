title: Regret against the loss range, with and without restarts
seed: 0
runs: 256
picking_runs: 2
search: {points: 4, runs: 2}
horizons: [2^18]
worst_cases: worst-cases/stability-control.yaml
loss_ranges: [4, 16, 64]
starved: [always, late, while_right]

environment:
  kind: hybrid
  contexts: 3
  policies: thresholds
  decoy: 1/8
  switches: [0, {scale: 1/4, power: 1}]
  gaps: [2^-6, 2^-4, 2^-2, 1/2]

# At its default rate, EXP4 pays mostly for the time that it takes to learn. At four times that
# rate it explores less, and pays for the variance of its estimates.
base_sets:
  default: [{kind: exp4}]
  less exploration: &less [{kind: exp4, scale: 4}]
  never restarted: *less
side_sets:
  never restarted: {restarts: false}

claims:
  stability-exp4:
    statement: EXP4 is stable with α = 1/2, on losses that may switch
    source: talk
    slide: assume that a base's regret is at most E[(max 1/p)^α]·R(T)
    paper: Lemma 19
    checks:
      - &exp4 {kind: stability, base_set: default, learner: "alone:exp4", predicted: 1/2}
      - {<<: *exp4, base_set: less exploration, control: {base_set: never restarted}}
  stability-unrestarted:
    statement: EXP4 at four times its default rate, if it is never restarted, is stable with α = 1, but not with α = 1/2
    source: talk
    slide: assume that a base's regret is at most E[max 1/p]·R(T)
    paper: Definition 3
    note: >-
      This does not hold for every base. If BISTRO+ is never restarted, it has far more than ρ times its regret alone,
      as its panel shows. The claim was limited to EXP4 after a pilot on BISTRO+.
    checks:
      - {<<: *exp4, base_set: never restarted, predicted: 1}
      - {<<: *exp4, base_set: never restarted, holds: false, control: {base_set: less exploration}}

figures: {} # it is drawn in config/figures.yaml
