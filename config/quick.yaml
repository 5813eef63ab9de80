# The preset `quick` tests the workflow at tiny sizes. Its verdicts mean nothing.
presets:
  quick:
    folder: output/quick
    horizons: [128, 192, 256]
    runs: 2
    budget_factor: 0.001
    compiled: false
    check_leaps: false
    changes: # these have many learners, or are slow to interpret
      bakeoff: {horizons: [4], environment: {kind: public_data, sets: [contraceptive, yeast]}}
      bakeoff-sealed: {horizons: [4], environment: {kind: public_data, sets: [maternal, insurance-shift]}}
      clicks: &clicks {horizons: [6], environment: {kind: clicks, grid: {world: [flat, news]}}}
      clicks-sealed: *clicks
      delay: {horizons: [6]}
      misled: &tiny {horizons: [8], effort: {}, environment: {kind: bernoulli, losses: [0.1, 0.9, 0.9]}}
      lock-on: *tiny
      alpha-one: &short {horizons: [16, 24, 32], simulator: exact}
      alpha-one-sizes: &one {horizons: [16], simulator: exact}
      hybrid-tight: *short
      leap-ramps: {horizons: [64]}
      class-sizes: {<<: *one, environment: {kind: cells, arms: [2, 8, 9, 10], contexts: [4, 32, 36, 40], gaps: [1/2]}}
      convex: {horizons: [256, 272, 288], effort: {}}
      hybrid-sizes: {<<: *one, environment: {kind: cells, arms: [3, 4, 5], contexts: [4], gaps: [1/2]}}
      convex-sizes: *one
      log-factor: *short
      many-agreeing: {<<: *one, environment: {kind: phases, losses: [[0.45, 0.55]]}}
      priors: {horizons: [128, 144, 160], simulator: exact, effort_in: {}}
      priors-sizes: *one
      remark: *short
      remark-broken: *short
      remark-copies: *short
      stability-explore-first: {<<: *one, effort_in: {}}
      stability-thompson: {<<: *one, effort_in: {}}
      three-classes: {<<: *short, environment: {kind: cells, contexts: [64], cells: [4, 16, 64], gaps: [1/2], blocks: true}}
      # These search fewer instances. skip-check and increasing-rate still play the headline's.
      eta-sqrt: &two-baits
        horizons: [16]
        environment: &baits {kind: bait, grids: [{gaps: [1/2], rival: 1, baits: [0, {scale: 1/2, power: 1}]}]}
      eta-slow: *two-baits
      gamma: *two-baits
      slow-base: &short-baits {<<: *two-baits, horizons: [16, 24, 32]}
      sqrt-base: # its γ can be varied only from 128 rounds, and its figure needs the adversary
        horizons: [128, 136, 144]
        environment: {kind: worst_phases, arms: 3, phases: 2, budget: 0.0001, beside: *baits}
      exp3-floor: *short-baits
      prepaid: *short-baits
      prepaid-slow: *two-baits
      prepaid-many: *two-baits
      prepaid-many-slow: *two-baits
      leap-prepaid: *two-baits
      pareto-sqrt: *short-baits
      pareto-slow: *short-baits
      best-tuned: {<<: *short-baits, simulator: exact}
      best-eta: &bad-arm {<<: *one, environment: {kind: bait, bad_arm: true, grids: [{gaps: [1/2], rival: 1, baits: [0]}]}}
      dependence-on-m: {<<: *bad-arm, horizons: [16, 24]}
      contextual-hybrid: {horizons: [8, 12, 16], simulator: exact}
      contextual-iid: {<<: *short, environment: {kind: iid, contexts: 3, policies: thresholds, gaps: [1/2, 1/8]}}
      leap-bistro: {horizons: [16]}
      other-masters: {horizons: [16, 24, 32]}
      stability: {horizons: [32]}
      digits: {horizons: [8, 12, 16]}
      easy-and-robust: {simulator: exact}
      masters-digits: {horizons: [16]}
      model-selection: {horizons: [16], simulator: exact}
      stability-hybrid: {horizons: [16], simulator: exact}
