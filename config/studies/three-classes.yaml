title: One master over three nested classes
seed: 0
runs: 6
picking_runs: 1
search: {points: 6, runs: 1}
simulator: leap
horizons: [2^43, 2^51, 2^59] # a starved Epoch-Greedy explores for most of a shorter run
worst_cases: worst-cases/three-classes.yaml

environment:
  kind: cells
  contexts: [64]
  cells: [4, 16, 64]
  gaps: [1/2, 1/16, {scale: 8, power: -1/2}] # EXP4 leaps slowly at gaps near T^(−1/4)
  decoys: [0, {power: 3/4}, {power: 13/16}, {scale: 3/16, power: 1}]
  blocks: true # an adversary may choose the contexts too

base_sets:
  "small class, adversarial": &band
    - {kind: exp4, mixing: true, cells: 4}
    - {kind: iltcb, psi: 1, cells: 16}
    - {kind: explore_first}
  "medium class, i.i.d.": *band
  "large class, i.i.d.": *band
  "small class, chosen contexts": *band
side_sets:
  "small class, adversarial": {instances: cells=4 order=iid}
  "small class, chosen contexts": {instances: cells=4 order=blocks, learners: [corral, uniform]}
  "medium class, i.i.d.": {instances: cells=16 decoy=0 order=iid}
  "large class, i.i.d.": {instances: cells=64 decoy=0 order=iid}

masters:
  corral: {kind: corral, eta: {power: -1/2, times: {K: -1/2, ln N: -1/2}}}
  uniform: {kind: uniform_exploration}

claims:
  corollary-9:
    statement: One CORRAL over three nested classes has √T against the small one on adversarial losses, and on i.i.d. data √T against the medium one and T^(3/4) against the large one
    source: talk
    slide: exploiting easy environments while keeping worst case robustness
    paper: Corollary 9
    note: >-
      The learning rate is the paper's η = 1/√(KT ln N), where N is the size of the small class. The bounds of order √T
      have the log power 1, as in corral-sqrt. The bound for the large class has 5/4, of which 1/2 arises as in
      corral-three-quarters, and 3/4 from the ln(TN) in the regret of Epoch-Greedy. The family of instances, and the
      limits for growing T, were chosen on a pilot at T = 2^44.
    checks:
      - {kind: level, base_set: "small class, adversarial", learner: corral, per: {T: 1/2, ln T: 1}, most: 16, control: uniform}
      - {kind: level, base_set: "small class, chosen contexts", learner: corral, per: {T: 1/2, ln T: 1}, most: 4, control: uniform}
      - {kind: level, base_set: "medium class, i.i.d.", learner: corral, per: {T: 1/2, ln T: 1}, most: 8, control: "alone:exp4"}
      - {kind: level, base_set: "large class, i.i.d.", learner: corral, per: {T: 3/4, ln T: 5/4}, most: 1, control: "alone:iltcb"}

figures:
  three-classes:
    notebook: regret
    caption: >-
      One CORRAL at one η, over EXP4 with 4 cells, ILOVETOCONBANDITS with 16 and Epoch-Greedy with 64. Each base alone is linear in some panel.
      Regret is divided by the rate predicted for CORRAL, so that rate is flat.
    parameters:
      base_sets: ["small class, adversarial", "medium class, i.i.d.", "large class, i.i.d."]
      titles: ["4 cells, losses that switch", "16 cells, i.i.d.", "64 cells, i.i.d."]
      divide_by: ["1/2", "1/2", "3/4"]
      slopes: []
      ylabel: regret, worst decoy
