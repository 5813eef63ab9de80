# Override a key with, say, `snakemake --cores 8 --config seed=7 preset=quick`.
preset: default
seed: null # a root seed for all studies, in place of each one's own
studies: null # some of the names in config/studies/, in place of all
# These run only when `studies` names them: the first is slow, and other studies have replaced the rest.
on_request: [skip-check-long, contextual-bait, leap-exception, restarts, misspecified]

presets:
  default: {}
  quick:
    folder: output/quick
    horizons: [128, 192, 256]
    runs: 2
    budget_factor: 0.001
    compiled: false
    changes: # these have many learners, or are slow to interpret
      bakeoff: {horizons: [4], environment: {kind: public_data, sets: [contraceptive, yeast]}}
      bakeoff-sealed: {horizons: [4], environment: {kind: public_data, sets: [maternal, insurance-shift]}}
      delay: {horizons: [6]}
      misled: &tiny {horizons: [6, 8, 10], effort: {}, environment: {kind: bernoulli, losses: [0.1, 0.9, 0.9]}}
      lock-on: *tiny
      alpha-one: &short {horizons: [16, 24, 32], simulator: exact}
      alpha-one-sizes: &one {horizons: [16], simulator: exact}
      class-sizes: {<<: *one, environment: {kind: cells, arms: [2, 8, 9, 10], contexts: [4, 32, 36, 40], gaps: [1/2]}}
      convex: {horizons: [256, 272, 288], spans: {}, effort: {}}
      hybrid-sizes: {<<: *one, environment: {kind: cells, arms: [3, 4, 5], contexts: [4], gaps: [1/2]}}
      convex-sizes: *one
      log-factor: *short
      many-agreeing: {<<: *one, environment: {kind: phases, losses: [[0.45, 0.55]]}}
      priors: {horizons: [128, 144, 160], simulator: exact, effort_in: {}}
      priors-sizes: *one
      remark: *short
      remark-broken: *short
      remark-copies: *short
      stability-explore-first: {<<: *one, effort_in: {}}
      stability-thompson: {<<: *one, effort_in: {}}
      three-classes: {<<: *short, environment: {kind: cells, contexts: [64], cells: [4, 16, 64], gaps: [1/2], blocks: true}}
      # These search fewer instances. skip-check and increasing-rate still play the headline's.
      eta-sqrt: &two-baits
        horizons: [16]
        environment: &baits {kind: bait, grids: [{gaps: [1/2], rival: 1, baits: [0, {scale: 1/2, power: 1}]}]}
      eta-slow: *two-baits
      gamma: *two-baits
      slow-base: &short-baits {<<: *two-baits, horizons: [16, 24, 32]}
      sqrt-base: # its γ can be varied only from 128 rounds, and its figure needs the adversary
        horizons: [128, 136, 144]
        environment: {kind: worst_phases, arms: 3, phases: 2, budget: 0.0001, beside: *baits}
      exp3-floor: *short-baits
      pareto-sqrt: *short-baits
      pareto-slow: *short-baits
      best-tuned: {<<: *short-baits, simulator: exact}
      best-eta: &bad-arm {<<: *one, environment: {kind: bait, bad_arm: true, grids: [{gaps: [1/2], rival: 1, baits: [0]}]}}
      dependence-on-m: {<<: *bad-arm, horizons: [16, 24, 32]}
      contextual-hybrid: {horizons: [8, 12, 16], simulator: exact}
      contextual-iid: {<<: *short, environment: {kind: iid, contexts: 3, policies: thresholds, gaps: [1/2, 1/8]}}
      leap-bistro: {horizons: [16]}
      other-masters: {horizons: [16, 24, 32]}
      stability: {horizons: [32]}
      digits: {horizons: [8, 12, 16]}
      easy-and-robust: {simulator: exact}
      masters-digits: {horizons: [16]}
      model-selection: {horizons: [16], simulator: exact}
      stability-hybrid: {horizons: [16], simulator: exact}
  full: {folder: output/full, more_horizons: 2, runs_factor: 2}

# Each group is compiled by one job, since a process's later builds take a fifth as long as its first.
# A study that is in none compiles as it goes.
compile_together:
  headline: [sqrt-base, slow-base, uniform-restarts, taper, increasing-rate, exp3-floor, eta-sqrt, eta-slow, gamma, pareto-sqrt, pareto-slow, best-tuned, skip-check, alpha-one, alpha-one-sizes, log-factor, no-horizon]
  arms: [other-masters, theorem, theorem-terms, dependence-on-m, best-eta, dependence-on-m-any-gap, example, restarts, mirror-maps, impossible, impossible-alone, leap-masters, leap-exception, masters-bait, masters-stochastic, easy]
  policies: [contextual-iid, contextual-hybrid, contextual-bait, stability, stability-hybrid, stability-explore-first, three-classes, class-sizes, hybrid-sizes, leap-policies, leap-bistro]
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
  contextual-hybrid: 3
  contextual-iid: 2
  dependence-on-m: 2
  eta-sqrt: 2
  exp3-floor: 2
  gamma: 1
  leap-exception: 1
  leap-masters: 6
  misled: 1
  model-selection: 4
  other-masters: 3
  skip-check: 2
  slow-base: 5
  sqrt-base: 6
  stability: 4
  stability-control: 2
  uniform-restarts: 1

# Figures that draw on several studies. The others are declared in their study.
figures:
  headline:
    notebook: headline
    studies: [sqrt-base, uniform-restarts, taper, slow-base]
    caption: >-
      The worst regret that a search or a family of baits finds, divided by √T so that a rate of √T is flat,
      and below it the local slope over three steps of the horizon. The masters have their default constants, and
      EXP3 has the uniform mixing of its paper. A baseline is bold with no restarts, which suits it better, and dashed with them. Every point is a separate experiment, tuned to its
      horizon. The labels give the predicted rate and the fitted exponent, with no logarithm removed.
    parameters:
      titles: ["Over EXP3, a base of rate √T", "Over ε-greedy, a base of rate T²ᐟ³"]
      joined: {uniform-restarts: sqrt-base, taper: sqrt-base}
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
    studies: [leap-masters, leap-policies, leap-bistro, skip-check]
    caption: Each learner's mean regret under leaping, as a multiple of that under exact play.
  exponents:
    notebook: exponents
    studies: [sqrt-base, slow-base]
    caption: >-
      Fitted against predicted exponents: raw, with the declared logarithms removed, and at a
      quarter of and four times each learner's constant.
  application:
    notebook: regret
    studies: [contextual-iid, contextual-hybrid]
    caption: >-
      The talk's application table: ILOVETOCONBANDITS and BISTRO+, alone and under masters. CORRAL has
      the same η on both kinds of data.
    parameters:
      titles: [I.i.d. data, "I.i.d. data, with a useless third base", Hybrid data, "Hybrid data, for a base made for i.i.d. data"]
  application-exponents:
    notebook: exponents
    studies: [contextual-iid, contextual-hybrid]
    caption: Fitted against predicted exponents for the application table.
  stability:
    notebook: stability
    studies: [stability, stability-hybrid, stability-control, stability-relaxations]
    caption: >-
      Each base's worst-case regret against its loss range ρ, at a fixed horizon: at its default
      tuning, with less exploration, and when it is never restarted.
  stability-paper:
    notebook: stability
    studies: [stability-explore-first, stability-thompson]
    caption: The same for the paper's Epoch-Greedy, and for Thompson sampling under its true prior, beside a base that has only α = 1.
  remark:
    notebook: regret
    studies: [remark, remark-copies, remark-broken]
    caption: CORRAL with the Remark's agreeing feedback, and with the weighted feedback of Algorithm 1.
    parameters:
      base_sets: [band, on two arms]
      titles: [Over EXP3, Over Thompson sampling, Over a base that clips]
      slopes: ["1/2", "1"]
      ylabel: regret
  sizes:
    notebook: sizes
    studies: [alpha-one-sizes, class-sizes, hybrid-sizes, convex-sizes, priors-sizes]
    caption: The exponent of CORRAL's regret in each size that a bound names, at one horizon.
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
    caption: SCRiBLe and BGD on the unit disc, alone and under one CORRAL.
    parameters:
      titles: [Linear losses, Convex losses]
      slopes: ["1/2", "3/4", "1"]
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
    notebook: regret
    studies: [misled, lock-on]
    caption: auto beside greedy play, on two problems that were built to defeat greedy play.
    parameters:
      titles: [An adversary misleads the blend, Greedy play locks on to a bad arm]
      slopes: ["1/2", "1"]
      ylabel: regret
  dependence-on-m:
    notebook: many-bases
    studies: [dependence-on-m, dependence-on-m-any-gap]
    caption: >-
      Worst-case regret against the number of bases. The √M and ln M lines pass through CORRAL's last
      point.
    parameters:
      titles: [Learning bases, Fixed arms]
  verdicts:
    notebook: verdicts
    caption: Each claim's weakest check beside its control, on a scale of its own.

# The report and results/claims.csv follow the order of the paper, and then give the project's own checks.
opening_figure: headline
topics:
  - title: Every claim beside its control
    figure: verdicts
  - title: "Section 1: trying all the bases, and full information"
    figure: other-masters
    claims: [try-all-fails, hedge-full-information]
  - title: "Theorem 2: impossible in general"
    figure: impossible
    claims: [impossible-in-general]
    text: >-
      The bases and the environment are those of the paper's Appendix B, with slightly other losses.
  - title: "Definition 3: stability"
    figure: stability
    claims: [stability-unrestarted, stability-exp4, stability-linucb, stability-iltcb, stability-epoch-greedy, stability-bistro, stability-bistro-plus]
    text: >-
      A base that is tuned to ρ explores more, and that alone gives the predicted slope. So each such base, but for
      BISTRO, SCRiBLe and BGD, is also measured with less exploration, where its estimates set its regret.
  - title: "Lemmas 18 and 22: two more stable bases"
    figure: stability-paper
    claims: [stability-explore-first, stability-thompson]
    text: >-
      The paper's own Epoch-Greedy does all its exploration first. Its Thompson sampling has the true prior, and its
      regret is a mean over that prior.
  - title: "Lemmas 20 and 21: stability in convex bandits"
    figure: stability-convex
    claims: [stability-scrible, stability-bgd]
  - title: "Section 3.1: EXP3 still does not work"
    figure: exp3-floor
    claims: [exp3-floor-three-quarters]
    text: >-
      The slides cite the EXP3 of Auer and others, which mixes in uniform play with a share near 1/√T.
  - title: "Section 3.1: starvation without restarts"
    figure: taper
    claims: [exp3-linear-no-restarts]
    text: >-
      Restarts handicap the EXP3 master, since they hand a starved base a range near T. So here its base is never
      restarted. A plain bait then does little, because the rival's early lead pays for the later loss. The taper
      starves the base at almost no gain to the rival.
  - title: "Section 3.2: the log barrier"
    figure: mirror-maps
    claims: [mirror-maps]
  - title: "Section 3.2: the increasing rate"
    figure: increasing-rate
    claims: [increasing-rate]
  - title: "The Remark: agreeing feedback"
    figure: remark
    claims: [remark-sharing, remark-counter-example]
    text: >-
      Under the Remark, the chance of feedback depends on a base's proposal. A base that divides each loss by that
      chance does not mind. One that clips its losses can be misled, and so can one that learns from raw losses and
      ignores a context that another base uses. Sharing removes noise, so it helps bases that count their samples, and
      does not speed up one whose rate is tuned to ρ.
  - title: Theorem 4 and Lemma 13
    figure: theorem-terms
    claims: [theorem-bound, lemma-13, theorem-base-term]
    text: >-
      At horizons that can be played exactly, the inequality has much slack, and its negative term is tiny. So the last
      two terms are each tested where they are the largest, which takes leaping.
  - title: "Theorem 4: many bases"
    figure: many-bases
    claims: [many-bases-sqrt]
  - title: "Theorem 5: a base with α = 1"
    figure: alpha-one
    claims: [theorem-5]
    text: >-
      EXP3 has α = 1 if it simply divides its losses by ρ. Theorem 5 then needs a far smaller η than the default, at a
      very large constant.
  - title: "Theorem 7: the headline rates"
    figure: headline
    claims: [base-alone, exp3-linear, uniform-two-thirds, corral-sqrt, slow-base-alone, corral-three-quarters, rates-separate]
    tables: [multiples sqrt-base]
    text: >-
      The masters have their default constants, and the base EXP3 has the mixing of its paper. Thresholds rise in
      doublings, so the slope between neighbouring horizons zigzags. The table gives each worst regret divided by √T,
      and as a multiple of the base's own. The EXP3 master in it has restarts.
  - title: "Theorem 7: the trade-offs"
    figure: tradeoffs
    claims: [eta-tradeoff-sqrt, eta-tradeoff-slow, gamma-tradeoff]
    text: >-
      At one horizon, a slope in a master's constant has no unknown factor or power of ln T in it, so each side of a
      valley tests one term. Each fitted range starts a factor 16 from where theory says that the terms meet.
  - title: "Corollary 8: the talk's table"
    figure: application
    claims: [corollary-8, iltcb-iid, bistro-plus-hybrid, iltcb-fails-hybrid, corral-iid, corral-hybrid, corral-hybrid-tight]
    text: >-
      One CORRAL runs at the paper's η = 1/√(KT ln N). The adversary chooses every mean in three contexts, for one phase
      of i.i.d. data or two of hybrid data. In the family that competes with it, ILOVETOCONBANDITS starves BISTRO+, and
      then the losses switch in one context. Slopes are fitted from 2^44, since before that a starved BISTRO+ takes most
      of the run to learn.
  - title: "Corollary 9: easy and robust"
    figure: three-classes
    claims: [corollary-9]
    text: >-
      The classes are all maps from 4, 16 and 64 cells of the contexts. A smaller class is always nearly right, so it
      starves the one that is needed. The figure has i.i.d. contexts, and a further check has contexts that come in
      blocks.
  - title: A small model beside a large one
    figure: easy-and-robust
    claims: [easy-and-robust]
  - title: "Corollary 10: convex bandits"
    figure: convex
    claims: [corollary-10, scrible-linear, bgd-convex, corral-linear, corral-convex]
    text: >-
      Neither base can leap, so the horizons are short. On convex losses, a bait of linear ones lets SCRiBLe starve BGD
      first. The linear half has no bait: BGD could starve SCRiBLe only by beating the best fixed point, and that gain
      would offset the later loss.
  - title: "Corollary 11: selecting the correct model"
    figure: priors
    claims: [corollary-11]
    text: >-
      Twelve arms form three groups, and each prior says that the best arm is in its own group. The true group hides
      that arm among bad ones, while the wrong groups are nearly optimal throughout.
  - title: The sizes in each bound
    figure: sizes
    text: >-
      Each exponent is fitted at one horizon, over three sizes, and is a check of its statement's claim. The paper's η
      depends on these sizes, so a measured exponent can echo it. An exponent below its bound means that no instance
      which we tried reaches that bound. Corollary 11 also names the entropy of the best arm, which is ln(K/M) here and
      is not varied by itself.
  - title: "Section 6: the first open problem"
    figure: pareto-frontier
    claims: [pareto-frontier]
    text: >-
      η is T^(−e), with the constant 1 for every e. This measures one master on two families, and does not settle the
      problem.
  - title: A small class and a large one
    figure: model-selection
    claims: [model-selection]
    text: >-
      The small class has one cell, and the large one 4,096. Each η gives a master a pair of ratios to the right model's
      regret. The EXP3 master never restarts its bases, and runs at one η, since its leaps are dear.
  - title: "Section 6: the second open problem"
    figure: dependence-on-m
    claims: [dependence-on-m]
    text: >-
      The default η = √(M/T) could build √M into the result, so the claim is also tested at the best η for each M. Fixed
      arms rule out ln M for any black-box master. Luo, Zhang, Zhao and Zhou (2022) obtain it under extra conditions,
      according to their abstract.
  - title: Many bases over few actions
    figure: many-agreeing
    claims: [many-agreeing]
    text: >-
      These bases are fixed arms, and most agree in every round. Over bases that must learn, and that share no arm, the
      EXP4 master is the EXP3 master with a floor.
  - title: "Is the ln T real?"
    figure: log-factor
    claims: [log-factor]
  - title: "What do restarts cost?"
    figure: restart-cost
    text: >-
      The base that is only retuned is exp3 with forgets: false. The paper's proof does not cover it, and the figure
      makes no claim.
  - title: "Easy and robust, over LinUCB"
    figure: robust
    claims: [robust-rate]
  - title: Each master at its best tuning
    figure: best-tuned
    claims: [best-tuned-corral, best-tuned-uniform, best-tuned-exp3, best-tuned-lowest]
    text: >-
      η reaches 64/√T for CORRAL, 16/√T for uniform exploration and T^(−2/3) for the EXP3 master, since larger rates
      leap slowly. With no bait, the best η of CORRAL and of the EXP3 master lies beyond those ranges. The tuned EXP3
      master with no restarts is missing, since the adversary does not find its rare disasters.
  - title: "Which algorithm should I use?"
    figure: bakeoff
    tables: [margins bakeoff-sealed, scores bakeoff-sealed]
    text: >-
      The first table gives how many more mistakes than auto each rival makes in 100 rows of the sealed sets, and the
      second the mistakes on each set. The best base in hindsight is the best of the five models and two linear
      learners. The peers play the first four shuffles.
  - title: Where greedy play fails
    figure: auto-misled
    claims: [auto-misled, auto-explores]
  - title: The other masters
    figure: which-master
    tables: [regrets masters-stochastic masters-bait masters-hybrid masters-digits]
    text: >-
      These are four small problems and untuned masters, so the order of close rivals means little. On the baits, the
      hedged Tsallis master varies so much that its worst instance may have been missed.
  - title: No horizon
    figure: no-horizon
    claims: [no-horizon]
  - title: Late losses
    figure: delay
  - title: The leaping simulator
    figure: leap-agreement
    claims: [leap-agrees, leap-agrees-long, leap-converged, leap-converged-ramps]
  - title: A table that others published
    figure: published
    claims: [published-1, published-2, published-3, published-4, published-5, published-6, published-a]
    tables: [published published-1 published-2 published-3 published-4 published-5 published-6 published-a]
    text: >-
      The figures are from github.com/pacchiano/modelselection, commit ac37de9, and the printed paper may show another
      run. Each is a mean of 100 runs, ± two standard errors, and three are pooled with their authors' reruns. Their
      recipe has raw feedback and steps from the mixed distribution, so the table tests the masters and not weighted
      feedback. Three things in their code at commit 0fd66db move the linear rows: the noise has the mean 1, a base's
      spread is multiplied by its dimension, and regret is against an estimate of the best reward. A match does not rule
      out a small real difference.
  - title: Two experiments on choosing a model
    figure: model-choice
    text: >-
      These are in the manner of Pacchiano and others (2020). We did not have their paper, so they replicate none of its
      figures and make no claim.
