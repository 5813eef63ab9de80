title: A small model beside a large one
seed: 0
runs: 4
simulator: leap
horizons: [2^35, 2^43, 2^51]
worst_cases: worst-cases/easy-and-robust.yaml
every_instance: true

# On the easy instance one arm is best in all 128 contexts. On the hard ones it is best in most of
# them, or in half.
environment: {kind: nested, cells: [1, 128], gap: 0.4, exceptions: [1/8]}

base_sets:
  band: &band
    - {kind: exp3, mixing: true}
    - {kind: exp4, mixing: true}
  easy: *band
side_sets:
  easy: {instances: cells=1 exceptions=0, learners: [corral, "alone:exp3", "alone:exp4"]}

masters: # all at their defaults
  corral: {kind: corral}
  uniform: {kind: uniform_exploration}

claims:
  easy-and-robust:
    statement: One CORRAL over EXP3 and EXP4 beats EXP4 on easy data, and keeps √T on hard data, at a far larger constant
    source: talk
    slide: exploiting easy environments while keeping worst case robustness
    paper: Section 5.1
    note: >-
      CORRAL has its default η. The control of the first check is the last instance of the family, which is not its
      worst. Where EXP3 is nearly right, it leads until EXP4 has learnt, and so CORRAL starves EXP4. The limit on regret
      was chosen on a pilot at T = 2^32.
    checks:
      - {kind: overtakes, base_set: easy, learner: corral, than: "alone:exp4", control: {base_set: band}}
      - {kind: level, learner: corral, per: {T: 1/2, ln T: 1}, most: 64, control: uniform}

figures:
  easy-and-robust:
    notebook: regret
    caption: >-
      Masters over EXP3 and EXP4, and each base alone. One panel has the worst instance of the family, and the other its
      easy one, where one arm is best in every context. CORRAL has the same η in both. Regret is divided by √T.
    parameters: {titles: [The worst of three nested instances, The easy instance], divide_by: "1/2", slopes: [], ylabel: regret}
