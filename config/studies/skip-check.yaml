title: The headline's leaps beside exact play, at T = 2^32
include: [shared/worst-case.yaml, shared/skip-check.yaml]
horizons: [2^32]
worst_cases: worst-cases/skip-check.yaml
search: {}

cross_check:
  simulators: [skip, &coarse {kind: leap, tolerance: 0.5}]
  runs: 2
  effort: {corral: 4} # its runs scatter far more, and each meets some 10^8 losses

claims:
  leap-agrees-long:
    statement: Over EXP3 at T = 2^32, leaping is within 10% of exact play on the worst instances of CORRAL and of uniform exploration
    source: ours
    checks:
      - {kind: agrees, simulator: skip, within: 0.1, learner: corral, control: {of: *coarse}}
      - {kind: agrees, simulator: skip, within: 0.1, learner: uniform-no-restarts}
