title: The headline's leaps beside exact play, at T = 2^32
include: [shared/worst-case.yaml, shared/skip-check.yaml]
horizons: [2^32]
worst_cases: worst-cases/skip-check.yaml
search: {}

cross_check:
  simulators: [skip]
  runs: 2
  effort: {corral: 4} # its runs scatter far more, and each meets some 10^8 losses

