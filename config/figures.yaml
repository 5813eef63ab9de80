# These are drawn only when they are asked for, as in  snakemake --cores 8 figures/inside.png
figures_on_request: [application-exponents, auto-misled, exponents, inside, many-bases, restart-cost, stability-convex, stability-paper, theorem-bound]

# Figures that draw on several studies. The others are declared in their study.
figures:
  headline:
    notebook: headline
    studies: [sqrt-base, uniform-restarts, taper, slow-base]
    caption: >-
      The worst regret that a search or a designed attack finds, divided by √T so that a rate of √T is flat,
      and below it the local slope over three steps of the horizon. The masters have their default constants, and
      EXP3 has the uniform mixing of its paper. The right panel holds only for oblivious losses in long phases, since others make ε-greedy linear. A baseline is bold with no restarts, which suits it better, and dashed with them. Every point is a separate experiment, tuned to its
      horizon. The labels give the predicted rate and the fitted exponent, with no logarithm removed.
  tradeoffs:
    notebook: tradeoffs
    studies: [eta-sqrt, eta-slow, gamma]
    caption: >-
      The worst regret found against a master's constant, at one horizon. Each shaded range tests one term of the
      master's bound. Each dotted line is a claim's limit, which is the stated multiple of that term.
    parameters:
      titles: [CORRAL over EXP3, CORRAL over ε-greedy, Uniform exploration over EXP3]
  prepaid:
    notebook: prepaid
    studies: [prepaid, prepaid-slow]
    caption: >-
      The worst regret found for each master, as a multiple of the worst of its learning base alone. A flat line keeps the
      base's rate with no logarithm. The right panel holds only for oblivious losses in long phases.
  leap-agreement:
    notebook: agreement
    studies: [leap-masters, leap-prepaid, leap-policies, leap-bistro, skip-check, leap-exception, leap-ramps]
    caption: >-
      The error budget of leaping. Each learner's mean regret is divided by that under exact play or, at 2^48, under far finer leaps.
  exponents:
    notebook: exponents
    studies: [sqrt-base, slow-base]
    caption: >-
      Fitted against predicted exponents: raw, with the declared logarithms removed, and at a
      quarter of and four times each learner's constant.
  application:
    notebook: regret
    studies: [contextual-iid, contextual-hybrid, hybrid-tight]
    caption: >-
      The talk's application table: ILOVETOCONBANDITS and BISTRO+, alone and under masters. The first two panels have each
      learner's worst instance found, and the third has one designed instance. CORRAL has the same η in all three.
      Regret is divided by the rate predicted for CORRAL, so that rate is flat.
    parameters:
      base_sets: [band]
      titles: ["I.i.d. data, worst found", "Hybrid data, worst found", One hybrid instance]
      divide_by: ["1/2", "3/4", "3/4"]
      slopes: []
      ylabel: regret
  application-exponents:
    notebook: exponents
    studies: [contextual-iid, contextual-hybrid, hybrid-tight]
    caption: Fitted against predicted exponents for the application table.
  stability:
    notebook: stability
    studies: [stability, stability-hybrid, stability-control]
    caption: >-
      How each base's regret, on the worst gap and switch of its family, grows with its loss range ρ, at a fixed horizon. Each curve is divided by its
      first point and by the growth that is claimed, so a stable base is flat or falls. A base that is never restarted is the control.
  stability-paper:
    notebook: stability
    studies: [stability-explore-first, stability-thompson]
    caption: The same for the paper's Epoch-Greedy, and for Thompson sampling under its true prior, beside a base that has only α = 1.
  remark:
    notebook: regret
    studies: [remark, remark-copies, remark-broken]
    caption: CORRAL with the Remark's agreeing feedback, and with the weighted feedback of Algorithm 1. The outer panels divide regret by √T.
    parameters:
      base_sets: [band, on two arms]
      titles: [Over EXP3, Over Thompson sampling, Over a base that clips]
      divide_by: ["1/2", null, "1/2"]
      slopes: []
      ylabel: regret
  sizes:
    notebook: sizes
    studies: [alpha-one-sizes, class-sizes, hybrid-sizes, convex-sizes, priors-sizes]
    caption: CORRAL's regret against each size that a bound names, at one horizon, as a share of the claim's limit. A curve that grew faster than its bound would rise.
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
    studies: [published-1, published-2, published-3, published-4, published-5, published-6, published-a]
    caption: The table of Dann, Gentile and Pacchiano, beside this project's runs of its recipe.
  model-choice:
    notebook: curves
    studies: [greedy-grid, ucb-or-linucb]
    caption: Regret against the round, in two experiments in the manner of Pacchiano and others (2020).
    parameters:
      titles: [18 rates of exploration, The linear model is right, The linear model is wrong]
  convex:
    notebook: regret
    studies: [convex-linear, convex]
    caption: SCRiBLe and BGD on the unit disc, alone and under one CORRAL. Regret is divided by the rate in CORRAL's bound.
    parameters:
      titles: [Linear losses, Convex losses]
      divide_by: ["1/2", "5/6"]
      slopes: []
      ylabel: regret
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
  bakeoff:
    notebook: steps
    studies: [bakeoff, bakeoff-sealed]
    caption: >-
      Mistakes in one shuffled pass over real data. On the left, each of the first six rows adds to the one above it, and bars are 95% intervals over the sets.
      On the right, auto is ahead wherever a dot lies right of 0.
  auto-misled:
    notebook: comparison
    studies: [misled, lock-on]
    caption: auto beside greedy play, on two problems that were built to defeat greedy play.
    parameters:
      titles: [An adversary misleads the blend, Greedy play locks on to a bad arm]
  dependence-on-m:
    notebook: many-bases
    studies: [dependence-on-m, best-eta, dependence-on-m-any-gap]
    caption: >-
      Regret, divided by √T, against the number of bases. The √M and ln M lines pass through CORRAL's last
      point.
    parameters:
      titles: [The default η, The best η, Fixed arms]
  verdicts:
    notebook: verdicts
    caption: Each claim's weakest check beside its control, on a scale of its own.
