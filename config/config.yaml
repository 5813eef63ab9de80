# Override a key with, say, `snakemake --cores 8 --config seed=7 preset=quick`.
preset: default
seed: null # a root seed for all studies, in place of each one's own
studies: null # some of the names in config/studies/, in place of all

presets:
  default: {}
  quick: {folder: output/quick, horizons: [128, 192, 256], runs: 2, compiled: false}
  full: {folder: output/full, more_horizons: 2, runs_factor: 2}

# Figures that draw on several studies. The others are declared in their study.
figures:
  headline:
    notebook: headline
    studies: [sqrt-base, slow-base]
    caption: >-
      Worst-case regret over the bait family, divided by √T so that a rate of √T is flat, and below it
      the local slope over three steps of the horizon. All constants are the defaults. Every point is a separate experiment, tuned to its
      horizon. The labels give the predicted rate and the fitted exponent, with no logarithm removed.
    parameters:
      titles: ["Over EXP3, a base of rate √T", "Over ε-greedy, a base of rate T²ᐟ³"]
  tradeoffs:
    notebook: tradeoffs
    studies: [eta-sqrt, eta-slow, gamma]
    caption: >-
      Worst-case regret against a master's constant, at one horizon. Each shaded range is fitted, and
      tests one term of the master's bound. The dotted lines are the predicted laws.
    parameters:
      titles: [CORRAL over EXP3, CORRAL over ε-greedy, Uniform exploration over EXP3]
  leap-agreement:
    notebook: agreement
    studies: [leap-masters, leap-policies, leap-bistro, leap-exception]
    caption: Each learner's mean regret under leaping, as a multiple of that under exact play.
  exponents:
    notebook: exponents
    studies: [sqrt-base, slow-base]
    caption: >-
      Fitted against predicted exponents: raw, with the declared logarithms removed, and at a
      quarter of and four times each learner's constant.
  application:
    notebook: regret
    studies: [contextual-iid, contextual-hybrid, contextual-bait]
    caption: >-
      The talk's application table: ILOVETOCONBANDITS and BISTRO+, alone and under two masters.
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
