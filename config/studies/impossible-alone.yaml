title: Unstable bases alone
seed: 0
runs: 128
horizons: [2^4, 2^10, 2^16]

environment: {kind: pairs}

base_sets:
  band:
    - {kind: brittle, arms: [0, 1], label: first, title: first base}
    - {kind: brittle, arms: [2, 3], label: second, title: second base}

claims:
  impossible-in-general:
    statement: Over unstable bases, three masters that weight their feedback have linear regret, while the right base alone has constant regret
    source: talk
    slide: impossible in general!
    paper: Theorem 2
    note: >-
      A base alone is compared with its own two arms, which include the best of all four whenever it is the right base.
      It makes at most one mistake, so the limit on its regret is 1.
    checks:
      - {kind: level, learner: "alone:first", per: {T: 0}, most: 1}
      - {kind: level, learner: "alone:second", per: {T: 0}, most: 1}

figures: {} # it is drawn in config/figures.yaml
