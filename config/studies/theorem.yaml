title: The inequality behind CORRAL's theorem
seed: 0
runs: 8
horizons: [2^8, 2^10, 2^12, 2^14, 2^16]
every_instance: true

environment:
  kind: bait
  grids:
    - {gaps: [0.4], rival: 0.9, baits: [0, {scale: 1/16, power: 1}, {scale: 1/4, power: 1}]}

base_sets:
  band: [{kind: exp3, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false

masters:
  small: {kind: audited_corral, eta: {scale: 1, power: -1/2}, title: "η = 1/√T"}
  medium: {kind: audited_corral, eta: {scale: 16, power: -1/2}, title: "η = 16/√T"}
  large: {kind: audited_corral, eta: 1, title: "η = 1"}

claims:
  theorem-bound:
    statement: The theorem's inequality holds on every run, with its negative term, and CORRAL's regret is within the whole bound
    source: talk
    slide: the theorem's terms M/η, Tη, −ρ/η and ρ^α·R
    paper: Theorem 4
    note: The inequality is checked with our own constants, and with those of the paper's Lemma 13.
    checks:
      - {kind: bound, learner: small}
      - {kind: bound, learner: medium}
      - {kind: bound, learner: large}
      - {kind: bound, constants: paper, learner: small}
      - {kind: bound, constants: paper, learner: medium}
      - {kind: bound, constants: paper, learner: large}

figures:
  theorem-bound:
    notebook: bound
    caption: >-
      Both sides of the inequality on every run, and the three terms of its right side, for the
      base at which it is tightest.
