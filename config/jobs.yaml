# These keys change only how long the work takes, and a new study needs neither.

# Each group is compiled by one job, since a process's later builds take a fifth as long as its first.
# A study that is in none compiles as it goes.
compile_together:
  arms: [sqrt-base, slow-base, uniform-restarts, taper, increasing-rate, exp3-floor, eta-sqrt, eta-slow, gamma, pareto-sqrt, pareto-slow, best-tuned, skip-check, alpha-one, alpha-one-sizes, log-factor, no-horizon, other-masters, theorem, theorem-terms, dependence-on-m, best-eta, dependence-on-m-any-gap, example, restarts, mirror-maps, impossible, impossible-alone, leap-masters, leap-exception, leap-ramps, masters-bait, masters-stochastic, easy]
  credits: [prepaid, prepaid-slow, prepaid-many, prepaid-many-slow, leap-prepaid]
  policies: [contextual-iid, contextual-hybrid, hybrid-tight, contextual-bait, stability, stability-hybrid, stability-explore-first, three-classes, class-sizes, hybrid-sizes, leap-policies, leap-bistro]
  models: [easy-and-robust, model-selection, stability-control, stability-relaxations, misspecified, linear, masters-hybrid]
  agreeing: [remark, remark-broken, remark-copies, many-agreeing, priors, priors-sizes, stability-thompson]
  vectors: [published-1, published-2, published-a, published-3, published-4, published-5, published-6, greedy-grid, ucb-or-linucb, convex-linear, convex, convex-sizes, stability-convex, masters-digits, digits]
  bakeoff: [bakeoff, bakeoff-sealed, misled, lock-on]

# How many jobs share a study's runs, so that each takes about a minute at most. By default that is
# judged from the number of rounds. results/costs.csv gives each study's longest job.
jobs_of:
  bakeoff: 2
  bakeoff-sealed: 3
  best-eta: 1
  best-tuned: 3
  class-sizes: 3
  clicks-sealed: 4
  contextual-hybrid: 2
  contextual-iid: 2
  dependence-on-m: 2
  eta-sqrt: 1
  exp3-floor: 2
  gamma: 1
  leap-exception: 1
  leap-masters: 3
  misled: 1
  model-selection: 4
  other-masters: 3
  skip-check: 2
  slow-base: 5
  sqrt-base: 6
  stability: 4
  stability-control: 2
  uniform-restarts: 1
