title: Choosing among nested policy classes
seed: 0
runs: 6
horizons: [2^22]
every_instance: true

environment: {kind: nested, cells: [1, 32, 1024], gap: 0.4}

base_sets:
  models:
    - {kind: exp4, cells: 1, label: small, title: "EXP4 (1 cell)"}
    - {kind: exp4, cells: 32, label: medium, title: "EXP4 (32 cells)"}
    - {kind: exp4, cells: 1024, label: large, title: "EXP4 (1,024 cells)"}

masters:
  corral: {kind: corral}
  uniform: {kind: uniform_exploration}
  exp3: {kind: exp3}

claims:
  model-selection:
    statement: With one η, CORRAL's worst ratio to the best base is below every single base's
    note: η is the default.
    checks: [{kind: adapts, learner: corral}]

figures:
  model-selection:
    notebook: sweep
    caption: Regret as a multiple of the best base's, as the smallest right model grows.
    parameters: {parameter: cells, title: Model selection, relative: true}
