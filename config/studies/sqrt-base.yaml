title: A base with √T regret, against an adversary
include: shared/worst-case.yaml
seed: 0
effort: {"alone:exp3": 3, exp3: 3}
runs: 32
picking_runs: 1
search: {}
simulator: {kind: leap, exact_until: 2^20}
horizons: [2^12, 2^16, 2^20, 2^24, 2^28, 2^32, 2^36, 2^40, 2^44, 2^48]
worst_cases: worst-cases/sqrt-base.yaml
fit_from: 2^32
spans: {exp3: [2^12, 2^20]} # with no floor its leaps are slow, so it plays every round

base_sets:
  band: [{kind: exp3, mixing: true, arms: [0, 1]}, {kind: fixed, arm: 2}]
  slower base: [{kind: epsilon_greedy, arms: [0, 1]}]
side_sets:
  slower base: {instances: bait=0, learners: ["alone:epsilon_greedy"]}
alone: [exp3]

masters: # at their defaults for M = 2, which are written out so that they can be varied
  corral: {kind: corral, eta: {scale: 2^0.5, power: -1/2}}
  uniform: # it has less regret with no restarts; uniform-restarts.yaml has it with them
    kind: uniform_exploration
    title: uniform exploration, no restarts
    gamma: {scale: 1.259921, power: -1/3}
    restarts: false
  exp3: {kind: exp3, eta: {scale: 0.832555, power: -1/2}} # taper.yaml has it with no restarts

vary: {corral: eta, uniform: gamma, exp3: eta, "alone:exp3": scale}
vary_by: 4

distinct_rates: true
claims:
  base-alone:
    statement: EXP3 alone has √T regret
    source: talk
    slide: base algorithms have √T regret
    checks:
      - kind: rate
        learner: "alone:exp3"
        predicted: 1/2
        tolerance: 0.02
        control: {base_set: slower base, learner: "alone:epsilon_greedy"}
  corral-sqrt:
    statement: CORRAL keeps the base's √T
    source: talk
    slide: almost same regret as base algorithms
    paper: Theorem 7
    note: The log power is 1 because the bound has the term M ln T/η.
    checks:
      - {kind: rate, learner: corral, predicted: 1/2, log_power: 1, tolerance: 0.02, control: uniform}
  uniform-two-thirds:
    statement: Uniform exploration pays T^(2/3), with restarts or without
    source: talk
    slide: master has T^(2/3) regret
    paper: Section 3.1
    note: >-
      The cost of exploring alone would give this slope. The claim gamma-tradeoff shows that exploring less does not
      help.
    checks: [{kind: rate, learner: uniform, predicted: 2/3, tolerance: 0.02, control: corral}]
  exp3-linear:
    statement: An EXP3 master with no floor starves a base that it restarts, and has linear regret
    source: ours
    paper: Section 3.1
    note: >-
      The slides say only that EXP3 "still doesn't work". The linear rate is our reading, and needs a master with no
      floor on its probabilities. The claim exp3-floor-three-quarters tests the master that the slides cite, which has a
      floor. A restart here gives the base a loss range near T, so that it hardly learns again, and
      exp3-linear-no-restarts tests the master without that handicap. The fit is from T = 2^12 to 2^20. Its slope can
      exceed 1 while regret/T is still rising to its limit.
    checks: [{kind: at_least, learner: exp3, predicted: 1, tolerance: 0.02, control: uniform}]

figures: # the others that draw on it are in config/figures.yaml
  attack:
    notebook: attack
    caption: >-
      One run on each master's worst instance. The arms' mean losses are above the master's probabilities of
      drawing EXP3, which plays arms 0 and 1, and the fixed arm 2. The regret that follows is below.
    parameters: {learners: [corral, uniform, exp3]}
