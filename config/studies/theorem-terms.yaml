title: The theorem's last two terms, where each one is largest
seed: 0
runs: 64
simulator: leap
horizons: [2^24, 2^32, 2^40, 2^48]
worst_cases: worst-cases/theorem-terms.yaml
every_instance: true

# A base is starved, and then wins. The negative term is largest after a long bait, and the base's own regret
# counts most after a short one.
environment:
  kind: bait
  grids:
    - gaps: [1/2]
      rival: 1
      baits: [0, {power: 2/3}, {power: 3/4}, {power: 5/6}, {scale: 1/16, power: 1}]
    - {gaps: [{power: -1/3}], rival: 1, baits: [0]}

base_sets:
  band: [{kind: epsilon_greedy, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: [epsilon_greedy]

masters:
  corral: {kind: audited_corral, title: CORRAL}
  constant: {kind: audited_corral, beta: 1, title: CORRAL with β = 1}

claims:
  theorem-bound:
    statement: The theorem's inequality holds on every run, with its negative term, and CORRAL's regret is within the whole bound
    source: talk
    slide: the theorem's terms M/η, Tη, −ρ/η and ρ^α·R
    paper: Theorem 4
    note: >-
      At long horizons the negative term is by far the largest. It comes from the rising learning rates, so the control,
      CORRAL with β = 1, breaks the inequality. In the check of the whole bound, R is the worst regret of ε-greedy
      alone, and ρ is measured. Their term has the constant of Theorem 15, which is 2^α/(2^α − 1). That check's control
      leaves out the factor ρ^α.
    checks:
      - {kind: bound, learner: corral, control: constant}
      - {kind: bound, constants: paper, learner: corral, control: constant}
      - {kind: guarantee, learner: corral, than: "alone:epsilon_greedy", alpha: 1/3, times: 4.85, control: {alpha: 0}}

figures:
  theorem-terms:
    notebook: terms
    caption: >-
      The left side of the theorem divided by its right side, which must stay below 1. Each panel also shows a control,
      for which it need not: CORRAL with constant learning rates, or the bound without its factor ρ^α.
