# Override a key with, say, `snakemake --cores 8 --config seed=7 preset=quick`.
preset: default
seed: null # a root seed for all studies, in place of each one's own
studies: null # some of the names in config/studies/, in place of all

presets:
  default: {}
  quick: {folder: output/quick, horizons: [64, 128, 256], runs: 2, compiled: false}
  full: {folder: output/full, more_horizons: 2, runs_factor: 2}

# Figures that draw on several studies. The others are declared in their study.
figures:
  headline:
    notebook: regret
    studies: [sqrt-base, slow-base]
    caption: >-
      Worst-case regret over the bait families, with 95% bands, raw slopes and dotted reference
      slopes. Every point is a separate experiment, tuned to its horizon.
    parameters:
      learners: [corral, uniform, exp3, "alone:exp3", "alone:epsilon_greedy"]
      titles: ["Over EXP3, a base of rate 1/2", "Over ε-greedy, a base of rate 2/3"]
  exponents:
    notebook: exponents
    studies: [sqrt-base, slow-base]
    caption: >-
      Fitted against predicted exponents: raw, with the declared logarithms removed, and at half
      and twice each learner's constant.
  application:
    notebook: regret
    studies: [contextual-iid, contextual-hybrid, contextual-bait]
    caption: >-
      The talk's application table: ILOVETOCONBANDITS and BISTRO+, alone and under each master.
      CORRAL has the same η in all three panels.
    parameters:
      titles: [I.i.d. data, Hybrid data, BISTRO+ behind a bait]
  application-exponents:
    notebook: exponents
    studies: [contextual-iid, contextual-hybrid, contextual-bait]
    caption: Fitted against predicted exponents for the application table.
  stability:
    notebook: stability
    studies: [stability, stability-relaxations, stability-control]
    caption: Each base's worst-case regret against its loss range ρ, at a fixed horizon.
    parameters:
      titles: [Contextual bases, The relaxations, A control]
  impossible:
    notebook: regret
    studies: [impossible, impossible-alone]
    caption: Two brittle bases, under each master and alone.
    parameters:
      titles: [Unstable bases under a master, The same bases alone]
      slopes: []
      ylabel: regret
  published:
    notebook: published
    studies: [published-1, published-2, published-a]
    caption: The table of Pacchiano, Dann and Gentile, beside this project's runs of its recipe.
  pareto-frontier:
    notebook: frontier
    studies: [pareto-sqrt, pareto-slow]
    caption: CORRAL's exponents over a fast and a slow base, as η = T^(−e) trades one for the other.
  which-master:
    notebook: comparison
    studies: [masters-stochastic, masters-bait, masters-hybrid, masters-digits]
    caption: Every bandit master at its defaults on four problems, with 95% intervals.
    parameters:
      titles: [Stochastic arms, Worst bait, Worst hybrid, Digits]
  dependence-on-m:
    notebook: many-bases
    studies: [dependence-on-m, dependence-on-m-any-gap]
    caption: >-
      CORRAL's worst-case regret against the number of fixed-arm bases. The √M and ln M lines pass
      through its last point.
    parameters:
      titles: ["Gaps up to 8√(M/T)", Gaps up to 1/2]
