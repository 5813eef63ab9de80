title: Starvation without restarts
seed: 0
effort: {exp3-no-restarts: 2}
runs: 500 # most of the EXP3 master's regret comes from a few runs
picking_runs: 128
simulator: {kind: leap, exact_until: 2^16}
horizons: [2^12, 2^16, 2^20, 2^24, 2^28, 2^32, 2^36, 2^40, 2^44, 2^48]
worst_cases: worst-cases/taper.yaml
fit_from: 2^28

environment: # an instance with no bait, and three attacks on the EXP3 master's default η
  kind: bait
  grids: [{gaps: [1/2], rival: 1, baits: [0]}]
  tapers: [{scale: 0.8325546111576977, power: -1/2}] # √(ln 2), since the ladder needs every digit

base_sets:
  band: [{kind: exp3, mixing: true, arms: [0, 1]}, {kind: fixed, arm: 2}]
alone: false

masters:
  exp3-no-restarts: {kind: exp3, restarts: false, title: "EXP3 master, no restarts"}
  uniform-no-restarts: {kind: uniform_exploration, restarts: false, title: "uniform exploration, no restarts"}

distinct_rates: true
claims:
  exp3-linear-no-restarts:
    statement: An EXP3 master with no floor has linear regret even if it never restarts its bases
    source: ours
    paper: Section 3.1
    note: >-
      There are three attacks, called the taper, the trap and the ladder. The taper takes the base's probability down to
      about 1/T, while the rival gains only √T·ln T. One draw of the bad arm then adds about T to the base's estimated
      loss. The trap and the ladder first teach the base to prefer that arm. The adversary's search finds none of these,
      since they need many phases or losses of an exact size.
    checks:
      - {kind: at_least, learner: exp3-no-restarts, predicted: 1, tolerance: 0.02, control: uniform-no-restarts}

figures:
  taper:
    notebook: regret
    caption: Two masters over a base that is never restarted, on the worst of three attacks and a plain instance. Regret is divided by T, so linear regret is flat.
    parameters: {titles: [Starvation without restarts], divide_by: "1", slopes: [], ylabel: regret on the worst attack}
